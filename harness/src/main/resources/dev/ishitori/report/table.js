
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
      const number = parseFloat(text.replaceAll(",", ""));
      return !numeric ? text : Number.isNaN(number) ? -Number.MAX_VALUE : number;
    };
    header.replaceChildren(button(header.textContent, () => {
      const was = header.getAttribute("aria-sort");
      const ascending = was ? was === "descending" : !numeric || column === 0;
      headers.forEach((each) => each.removeAttribute("aria-sort"));
      header.setAttribute("aria-sort", ascending ? "ascending" : "descending");
      const compare = numeric ? (a, b) => a - b : names.compare;
      body.append(...[...body.rows].sort((a, b) => (ascending ? 1 : -1) * compare(key(a), key(b))));
    }));
  });
}

function makeSearchable(table, input, found) {
  const plain = (text) => text.normalize("NFKC").toLowerCase();
  const rows = [...table.tBodies[0].rows];
  input.hidden = false;
  input.addEventListener("input", () => {
    const wanted = plain(input.value.trim());
    rows.forEach((row) => (row.hidden = !plain(row.querySelector(".name").textContent).includes(wanted)));
    found.textContent = wanted ? `${rows.filter((row) => !row.hidden).length} of ${rows.length}` : "";
  });
}
