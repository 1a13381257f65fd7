// Turns the TeX in a chapter into MathML. A mistake in a formula stops the build.
//
//   $x$                   in a sentence
//   $$x$$                 on a line of its own
//   <pre class="steps">   a derivation, one step to a line:  left & = right % the reason

import temml from "temml";

/**
 * A displayed formula is an inline one in display style, so that a reason can share its baseline.
 * None wraps: split a step that is too wide for a phone.
 * @param {string} tex
 */
function mathml(tex, displayed = false) {
  const markup = temml.renderToString(displayed ? `\\displaystyle ${tex}` : tex, {
    throwOnError: true,
    trust: true,
    macros: { "\\boost": "\\class{boosted}{#1}" },
  });
  // Chromium hangs a subscript below the tail of a letter such as y, out of line with its neighbours'.
  return markup.replace(/<msub>(<mi>[fgpyβ]<\/mi>)/g, '<msub><mpadded depth="0">$1</mpadded>');
}

/** @param {string} line */
function step(line) {
  const [formula = "", reason] = line.split(" % ");
  const [left = "", right = ""] = formula.split("&");
  const aside = reason ? `<span class="reason">${reason}</span>` : "";
  return `<li><span class="left">${left && mathml(left, true)}</span>
    <span class="right">${mathml(`{}${right}`, true)}${aside}</span></li>`;
}

/**
 * @param {string} source
 * @returns {string}
 */
export function typeset(source) {
  return (
    source
      .replace(
        /<pre class="steps">(.*?)<\/pre>/gs,
        (_, lines) => `<ol class="steps">${lines.trim().split("\n").map(step).join("")}</ol>`,
      )
      .replace(/\$\$([^$]+)\$\$/g, (_, tex) => `<div class="formula">${mathml(tex, true)}</div>`)
      // Punctuation stays on the line of the formula before it.
      .replace(
        /\$([^$]+)\$([.,:;]?)/g,
        (_, tex, mark) => `<span class="inline">${mathml(tex)}${mark}</span>`,
      )
  );
}
