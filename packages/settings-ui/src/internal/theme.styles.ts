import { css } from 'lit'

/** The public `--acp-*` properties, each resolved once with its default. The defaults follow `color-scheme`. */
export const themeStyles = css`
  :host {
    --_text: var(--acp-text, light-dark(#111318, #f7f8fa));
    --_muted: var(--acp-text-muted, light-dark(#5f646b, #b4b9bf));
    --_surface: var(--acp-surface, light-dark(#fff, #2b2b2e));
    --_field: var(--acp-field, light-dark(#fff, #222224));
    --_fill: var(--acp-fill, light-dark(#f4f5f7, #353638));
    --_hover: var(--acp-hover, color-mix(in srgb, var(--_text) 7%, transparent));
    --_border: var(--acp-border, color-mix(in srgb, var(--_text) 12%, transparent));
    --_primary: var(--acp-primary, var(--_text));
    --_on-primary: var(--acp-on-primary, var(--_surface));
    --_accent: var(--acp-accent, light-dark(#3f74e3, #6a9ffb));
    --_success: var(--acp-success, #24b85c);
    --_warning: var(--acp-warning, #f0a014);
    --_danger: var(--acp-danger, light-dark(#e01b1b, #f26060));
    --_code-font: var(--acp-code-font, ui-monospace, Menlo, Consolas, monospace);
    /* A signal colour alone is too faint for small text. */
    --_danger-text: color-mix(in srgb, var(--_danger) 75%, var(--_text));

    display: block;
    color: var(--_text);
    font: 14px/22px var(--acp-font, system-ui, sans-serif);
  }
`
