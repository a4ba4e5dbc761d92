// Long lines wrap under their own indentation. At the margin, the rest of one would read as code of an outer block.

import * as cm from "../vendor/codemirror.js";

const hanging = cm.EditorView.decorations.compute(["doc"], ({ doc }) => {
  const marks = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const columns = Math.min(text.search(/[^ ]|$/) + 2, 16);
    const style = `padding-left: calc(6px + ${columns}ch); text-indent: -${columns}ch`;
    // Tab stops would move with the margin.
    if (!text.includes("\t")) marks.push(cm.Decoration.line({ attributes: { style } }).range(from));
  }
  return cm.Decoration.set(marks);
});

export const WRAPPING = [cm.EditorView.lineWrapping, hanging];
