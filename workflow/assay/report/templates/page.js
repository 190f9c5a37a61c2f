let unpacked;

function evidence() {
  return (unpacked ??= unpack("evidence").json());
}

// A link may lead into a fold, or to a claim that the filter hides.
function reveal(target) {
  const wasHidden = !target.checkVisibility();
  if (wasHidden && target.closest(".scorecard")) filterClaims("");
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  if (wasHidden) target.scrollIntoView();
}

const verdicts = document.getElementById("verdicts");

function filterClaims(verdict) {
  verdicts.value = verdict;
  for (const claim of document.querySelectorAll("main .claim")) claim.hidden = !["", claim.dataset.verdict].includes(verdict);
}

verdicts?.addEventListener("change", () => filterClaims(verdicts.value));
// After Back, the browser puts the menu's choice back with no event of its own.
addEventListener("pageshow", () => setTimeout(() => verdicts && filterClaims(verdicts.value)));
