// The panel shows the number that the address names, so a copied link gives that number and Back closes it.
const dialog = document.querySelector("dialog");
const REPLIES = ["reply", "response", "transcript"];
const WITHOUT_A_REPLY = ["embed", "mark", "read"];
const READ_TEXTS = ["story", "extracted", "claim", "prompt"];
const WITHHELD = "[withheld: it may not be passed on]";
let clicked = null;
let depth = 0;
// Where the reader was when the panel opened. Going back to an address that names a heading would jump to that heading.
let place = null;

function folded(title, contents) {
  const made = element("details", element("summary", title));
  made.addEventListener("toggle", () => made.append(...contents()), { once: true });
  return made;
}

function listing(entries) {
  return element("dl", ...entries.flatMap(([name, text]) => [element("dt", name), element("dd", text)]));
}

function row(rows, name) {
  const { table, cells, links } = rows[name];
  const title = table ? `${table}: ${name.slice(table.length + 1)}` : `row: ${cells[0][1]}`;
  return folded(title, () => [listing(cells), ...links.map((other) => row(rows, other))]);
}

function artifact({ path, sha256, job, settings, notes, device, accepted }) {
  const about = { ...settings, ...notes, device, ...(accepted.length && { "accepted code changes": accepted }) };
  const entries = Object.entries(about).map(([name, value]) => [name, JSON.stringify(value, null, 1)]);
  return folded(path, () => [listing([["made by", job], ["SHA-256", sha256], ...entries])]);
}

function linksTo(id) {
  return [...document.querySelectorAll("main a.number")].filter((number) => number.title === id);
}

// What the page says around a number is its best description.
function description(id, number) {
  const places = linksTo(id);
  const place = [clicked, ...places].find((one) => places.includes(one) && !one.closest(".claim"));
  const groups = Object.entries(number.grouping).map(([name, value]) => [name.replaceAll("_", " "), value]);
  const facts = [["measure", number.measure.replaceAll("_", " ")], ...groups, ["study", number.study]];
  const [cell, figure] = [place?.closest("td"), place?.closest("figure")];
  if (cell) facts.unshift(["column", figure.querySelectorAll("th")[cell.cellIndex].textContent]);
  const around = (figure?.querySelector(".caption") ?? place?.closest("p"))?.textContent;
  const notes = [around, number.caveat && `Note: ${number.caveat}.`].filter(Boolean);
  return [...notes.map((note) => element("p", note)), listing(facts)];
}

function claimsOn(id) {
  const claims = [...new Set(linksTo(id).map((number) => number.closest(".claim")))].filter(Boolean);
  const decides = (claim) => claim.querySelector(":scope > p a.number")?.title === id;
  const copies = claims.sort((first, second) => decides(second) - decides(first)).map((claim, at) => {
    const copy = Object.assign(claim.cloneNode(true), { hidden: false });
    copy.removeAttribute("id");
    copy.querySelector("details").open = at === 0;
    return copy;
  });
  return copies.length ? [element("h3", claims.some(decides) ? "Its claim" : "The claims that it checks"), element("ul", ...copies)] : [];
}

// Of all that a number's first sample row leads to: the nearest call with a reply, else any reply, else a prediction,
// else a text that a model only read.
function example(rows, samples) {
  const names = new Set(samples.slice(0, 1));
  for (const name of names) rows[name].links.forEach((other) => names.add(other));
  const reached = [...names].map((name) => ({ table: rows[name].table, ...Object.fromEntries(rows[name].cells) }));
  const call = reached.find((one) => one.request && !WITHOUT_A_REPLY.includes(one.kind));
  const replied = call ?? reached.find((one) => one.table !== "calls" && REPLIES.some((name) => name in one));
  if (replied) {
    const prompt = replied.prompt ?? replied.request ?? reached.find((one) => one.prompt)?.prompt;
    const answer = !call && reached.find((one) => one.answer)?.answer;
    const reply = REPLIES.map((name) => replied[name]).find((text) => text !== undefined) || "(nothing)";
    const claim = reached.find((one) => one.claim)?.claim;
    const label = claim && reached.find((one) => one.label)?.label;
    const model = reached.find((one) => one.model && one.table !== "calls")?.model;
    const entries = [["model", model], ["prompt", prompt], ["reply", reply], ["right answer", answer], ["one claim in it", claim], ["judged", label]];
    return exampleOf("One prompt and its reply", entries);
  }
  const prediction = reached.find((one) => one.table.endsWith("predictions"));
  if (prediction) return exampleOf("One prediction", aboutPrediction(prediction, reached));
  const read = reached.find((one) => one.table !== "calls" && READ_TEXTS.some((name) => name in one));
  return read ? exampleOf("One text that a model read", aboutReading(read, reached[0])) : [];
}

function aboutReading(read, sample) {
  return [
    ["text", READ_TEXTS.map((name) => read[name]).find(Boolean) ?? WITHHELD],
    ["its emotion", read.emotion],
    ["right answer", read.answer],
    ["judged", read.label],
    ["the probe", sample.probe],
    ["its score", sample.score],
  ];
}

function aboutPrediction(prediction, reached) {
  const pair = reached.find((one) => one.chosen_id);
  if (!pair) return Object.entries(prediction);
  const text = (id) => {
    const found = reached.find((one) => one.text_id === id);
    if (!found) return "[this report does not carry it]";
    return found.text || (found.characters === "0" ? "(nothing)" : WITHHELD);
  };
  return [
    ["request", text(pair.request_id)],
    ["what the user chose", text(pair.chosen_id)],
    ["what the user passed over", text(pair.rejected_id)],
    ["method", prediction.method],
    ["its margin, which is above 0 if it predicted that choice", prediction.margin],
  ];
}

function exampleOf(title, entries) {
  const note = "This is one of the rows behind the number, and need not be typical.";
  return [element("h3", title), element("p", note), listing(entries.filter(([, text]) => text))];
}

function trialsBehind(number) {
  const viewer = [...document.querySelectorAll("main a.viewer")].find((one) => one.getAttribute("href").startsWith(`${number.study}-`));
  if (!viewer) return [];
  const href = `${viewer.getAttribute("href")}#${new URLSearchParams({ of: JSON.stringify(number.grouping) })}`;
  return [element("p", Object.assign(element("a", "Read the trials behind it"), { href }), ".")];
}

function aboutNumber(data, id) {
  const number = data.numbers[id];
  const [query, rows] = [data.queries[number.query], data.rows[number.study]];
  const samples = number.samples.map((name) => Object.assign(row(rows, name), { className: "sample" }));
  return [
    element("h2", number.text),
    element("p", element("code", id)),
    ...description(id, number),
    ...claimsOn(id),
    ...example(rows, number.samples),
    ...trialsBehind(number),
    element("h3", "Method"),
    element("p", `From ${number.n} rows in ${number.clusters} clusters; ${number.method}.`),
    ...samples,
    folded("SQL", () => [element("pre", query.sql + number.clauses)]),
    folded("Artifacts, parameters and model revisions", () => query.chain.map((path) => artifact(data.artifacts[path]))),
    element("p", "In the report's folder, these print its rows and compute every number again:"),
    element("pre", `assay why ${id} --report . --rows\nassay verify --report .`),
  ];
}

function aboutNothing(data, id) {
  const parts = id.toLowerCase().split(".");
  const shared = (other) => other.toLowerCase().split(".").filter((part) => parts.includes(part)).length;
  const near = Object.keys(data.numbers).map((other) => [shared(other), other]).filter(([count]) => count > 0);
  const nearest = near.sort((first, second) => second[0] - first[0] || first[1].length - second[1].length).slice(0, 8);
  return [
    element("h2", "No such number"),
    element("p", "This report has nothing with the id ", element("code", id), nearest.length ? ". The nearest are:" : "."),
    element("ul", ...nearest.map(([, other]) => element("li", link(other, element("code", other))))),
  ];
}

function addressed() {
  return new URLSearchParams(`id=${location.hash.slice(1)}`).get("id");
}

async function follow(event) {
  const id = addressed();
  const target = document.getElementById(id);
  if (!id || target) {
    depth = 0;
    dialog.close();
    const left = place;
    place = null;
    if (left?.address !== location.href) return target && reveal(target);
    left.focused.focus({ preventScroll: true });
    return scrollTo(scrollX, left.height);
  }
  if (event) place ??= { address: event.oldURL, height: scrollY, focused: document.activeElement };
  // Each entry of the history knows how many panels lie before it. Closing goes back past them all.
  if (history.state === null) history.replaceState(depth + 1, "");
  depth = history.state;
  const data = await evidence();
  if (id !== addressed()) return;
  dialog.lastElementChild.replaceChildren(...(Object.hasOwn(data.numbers, id) ? aboutNumber : aboutNothing)(data, id));
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

dialog.addEventListener("close", () => {
  if (dialog.open || !addressed() || document.getElementById(addressed())) return;
  if (depth > 0) history.go(-depth);
  else history.replaceState(null, "", location.pathname + location.search);
  depth = 0;
});

addEventListener("click", (event) => {
  if (event.target === dialog) dialog.close();
  clicked = event.target.closest("main a.number") ?? clicked;
});
addEventListener("hashchange", follow);

// A page that was opened at a number has no earlier entry of its own to go back to. So it is given one.
if (addressed() && !document.getElementById(addressed()) && history.state === null) {
  const hash = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  history.pushState(1, "", hash);
}
follow();
