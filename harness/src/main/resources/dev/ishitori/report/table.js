/* global button */
/* exported filterRows, makeSortable */

/** A heading tells `choose` the {title, ascending} that it asks for. The result sorts the rows by one. */
function makeSortable(table, choose) {
  const body = table.tBodies[0];
  const rows = [...body.rows];
  const headers = [...table.tHead.rows[0].cells];
  const names = new Intl.Collator(undefined, { numeric: true });
  const isNumeric = (header) => header.className === "number";
  headers.forEach((header, column) => {
    const title = header.textContent;
    header.replaceChildren(button(title, () => {
      const was = header.getAttribute("aria-sort");
      choose({ title, ascending: was ? was === "descending" : !isNumeric(header) || column === 0 });
    }));
  });
  let current;
  return (sort) => {
    const header = headers.find((each) => each.textContent === sort?.title);
    if (!header || sort === current) return;
    current = sort;
    headers.forEach((each) => each.removeAttribute("aria-sort"));
    header.setAttribute("aria-sort", sort.ascending ? "ascending" : "descending");
    const key = (row) => {
      const text = row.cells[header.cellIndex].textContent;
      return isNumeric(header) ? parseFloat(text.replaceAll(",", "")) : text;
    };
    const compare = isNumeric(header) ? (a, b) => a - b : names.compare;
    // A row without a number comes last either way. Ties keep the file's order, so Back finds the same.
    body.append(...[...rows].sort((a, b) =>
      Number.isNaN(key(a)) - Number.isNaN(key(b)) || (sort.ascending ? 1 : -1) * compare(key(a), key(b))));
  };
}

/** The letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS = { æ: "ae", ð: "d", đ: "d", ħ: "h", ı: "i", ł: "l", ø: "o", œ: "oe", ß: "ss", þ: "th" };

/** People type any of these for an apostrophe, or none. */
const APOSTROPHES = /['`\u00b4\u02b9-\u02bf\u2018\u2019\u201b\u2032\uff07]/g;

const plain = (text) =>
  text.replace(APOSTROPHES, "").normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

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
