/* global element */
/* exported button, filterRows, makeSortable */

function button(text, action) {
  const made = element("button", text);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

function makeSortable(table) {
  const body = table.tBodies[0];
  const headers = [...table.tHead.rows[0].cells];
  const names = new Intl.Collator(undefined, { numeric: true });
  headers.forEach((header, column) => {
    const numeric = header.className === "number";
    const key = (row) => {
      const text = row.cells[column].textContent;
      return numeric ? parseFloat(text.replaceAll(",", "")) : text;
    };
    header.replaceChildren(button(header.textContent, () => {
      const was = header.getAttribute("aria-sort");
      const ascending = was ? was === "descending" : !numeric || column === 0;
      headers.forEach((each) => each.removeAttribute("aria-sort"));
      header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      const compare = numeric ? (a, b) => a - b : names.compare;
      // A row without a number comes last either way.
      body.append(...[...body.rows].sort((a, b) =>
        Number.isNaN(key(a)) - Number.isNaN(key(b)) || (ascending ? 1 : -1) * compare(key(a), key(b))));
    }));
  });
}

/** The letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS = { æ: "ae", ð: "d", đ: "d", ħ: "h", ı: "i", ł: "l", ø: "o", œ: "oe", ß: "ss", þ: "th" };

const plain = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

const wordsOf = (text) => plain(text).split(/[\s,]+/).filter(Boolean);

/** Hides the rows that lack a word of the text. Returns the others, those that have the words whole first. */
function filterRows(table, text) {
  const wanted = wordsOf(text);
  const [whole, partial] = [[], []];
  for (const row of table.tBodies[0].rows) {
    const [names, statuses] = [wordsOf(row.dataset.names), wordsOf(row.dataset.statuses)];
    row.hidden = !wanted.every((word) =>
      names.some((name) => name.includes(word)) || statuses.some((status) => status.startsWith(word)));
    if (!row.hidden) (wanted.every((word) => names.includes(word)) ? whole : partial).push(row);
  }
  return [...whole, ...partial];
}
