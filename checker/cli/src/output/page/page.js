// Filters the table of results. It reads the page as text, and writes no markup.
(() => {
  const [search, status, assumption, shown] = ["search", "status", "assumption", "shown"].map((id) =>
    document.getElementById(id),
  );
  if (!search) return;
  const rows = [...document.querySelectorAll("#results tbody tr")];
  const texts = rows.map((row) => [...row.querySelectorAll("code, pre")].map((it) => it.textContent).join(" ").toLowerCase());

  function filter() {
    const words = search.value.toLowerCase().split(/\s+/);
    rows.forEach((row, position) => {
      row.hidden = !(
        words.every((word) => texts[position].includes(word)) &&
        (!status.value || row.dataset.status === status.value) &&
        (!assumption.value || row.dataset.assumptions.split(" ").includes(assumption.value))
      );
    });
    shown.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
    for (const edge of document.querySelectorAll("path")) {
      edge.classList.toggle("chosen", edge.dataset.end === assumption.value);
    }
  }

  for (const box of document.querySelectorAll("[data-assumption]")) {
    const choose = () => {
      assumption.value = assumption.value === box.dataset.assumption ? "" : box.dataset.assumption;
      filter();
    };
    box.addEventListener("click", choose);
    box.addEventListener("keydown", (event) => event.key === "Enter" && choose());
  }
  for (const control of [search, status, assumption]) control.addEventListener("input", filter);
  filter();
})();
