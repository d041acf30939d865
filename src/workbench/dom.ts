/** Builds elements. Text is only ever added as text. */

export type Child = Node | string | false | undefined;

export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  if (children.length > 0) fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(text: string, onclick: () => void, className = ''): HTMLButtonElement {
  return h('button', { type: 'button', onclick, className }, text);
}

export function options(choices: [value: string, text: string][]): HTMLOptionElement[] {
  return choices.map(([value, text]) => h('option', { value }, text));
}

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function dialog(title: string, ...children: Child[]): HTMLDialogElement {
  const box = h('dialog', { ariaLabel: title, onclose: () => box.remove() });
  fill(
    box,
    h(
      'header',
      {},
      h('h2', {}, title),
      button('Close', () => box.close()),
    ),
    ...children,
  );
  document.body.append(box);
  box.showModal();
  return box;
}

/** Shows one of several pages at a time. */
export class Tabs<Name extends string> {
  readonly bar = h('div', { className: 'tabs', role: 'tablist' });

  constructor(
    private readonly pages: Record<Name, HTMLElement>,
    private readonly shown?: (name: Name) => void,
  ) {
    const names = Object.keys(pages) as Name[];
    this.bar.append(
      ...names.map((name) =>
        Object.assign(
          button(name, () => this.show(name)),
          { role: 'tab' },
        ),
      ),
    );
    for (const name of names) Object.assign(pages[name], { role: 'tabpanel', ariaLabel: name });
    this.mark(names[0]);
  }

  show(name: Name): void {
    this.mark(name);
    this.shown?.(name);
  }

  private mark(name: Name): void {
    Object.entries<HTMLElement>(this.pages).forEach(([each, page], index) => {
      page.hidden = each !== name;
      this.bar.children[index].ariaSelected = String(each === name);
    });
  }
}
