import MarkdownIt from 'markdown-it';

/** Renders our own Markdown. `addressOf` makes a link of a name in backticks, such as `main.tf:12`. */
export function toHtml(markdown: string, addressOf: (name: string) => string | undefined): string {
  const parser = new MarkdownIt();
  const { escapeHtml } = parser.utils;
  parser.renderer.rules.code_inline = (tokens, index) => {
    const name = tokens[index]?.content ?? '';
    const [address, html] = [addressOf(name), `<code>${escapeHtml(name)}</code>`];
    return address === undefined ? html : `<a href="${escapeHtml(address)}">${html}</a>`;
  };
  return parser.render(markdown).replace(/<li>(\n<p>)?\[ \] /g, '<li class="task">$1');
}
