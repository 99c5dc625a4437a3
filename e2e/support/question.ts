/** The input of Claude's and Qwen's question tools. */
export const COLOUR_QUESTION = JSON.stringify({
  questions: [
    {
      question: 'Which colour should the button be?',
      header: 'Colour',
      multiSelect: false,
      options: [
        { label: 'Teal', description: 'Calm' },
        { label: 'Amber', description: 'Warm' },
      ],
    },
  ],
})
