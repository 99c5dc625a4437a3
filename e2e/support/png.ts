/** A blue and yellow chequerboard of 96 × 64 pixels, in base64. */
export const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAGAAAABAAQMAAADf+uBNAAAABlBMVEVNa/7/0WYckINrAAAAGklEQVR42mNg+I8EacihkzUMo/4Z9Q8d/QMAt6N+kEI5Cp8AAAAASUVORK5CYII='
