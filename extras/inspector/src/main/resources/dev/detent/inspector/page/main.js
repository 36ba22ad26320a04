// Polls the program, and keeps what the user has chosen.
import { byId, setText } from './dom.js';
import * as diagram from './diagram.js';
import { clearMachine, showList, showMachine } from './panels.js';
import { lastSwitch, stepOf } from './switches.js';

const MACHINE_PAUSE_MS = 60;
const LIST_PAUSE_MS = 500;
const RETRY_PAUSE_MS = 1000;

const view = {
  listing: null,
  chosen: nameInAddress(),
  /** The chosen machine as it was last heard of. */
  machine: null,
  /** The id of the watch whose diagram is on the stage. */
  drawn: null,
  note: null,
  frozen: false,
  /** The switch that the user has stepped back to. */
  past: null,
  connected: true,
  watched: true,
};

function nameInAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1)) || null;
  } catch {
    return null;
  }
}

/** The answer, or null if there is no such machine. */
async function get(path, parameters) {
  const response = await fetch(`api/${path}?${new URLSearchParams(parameters)}`);
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

/** One request at a time, and none from a hidden tab, so that the page never asks more than the program can give. */
async function poll(refresh, pause) {
  for (;;) {
    try {
      if (!document.hidden) await refresh();
    } catch (failure) {
      console.debug(failure);
      view.connected = false;
      render();
    }
    await new Promise((resume) => setTimeout(resume, view.connected ? pause : RETRY_PAUSE_MS));
  }
}

async function refreshList() {
  const filter = byId('filter').value;
  if (view.frozen && filter === view.listing?.filter) return;
  const listing = await get('machines', { filter });
  view.listing = { ...listing, filter };
  view.connected = true;
  view.chosen ??= listing.rows[0]?.name ?? null;
  showList(view.listing, view.chosen);
  render();
}

async function refreshMachine() {
  const name = view.chosen;
  const wanted = () => name !== null && name === view.chosen && !(view.frozen && view.machine);
  if (!wanted()) return;
  const machine = await get('machine', { name });
  const drawing = machine && machine.id !== view.drawn ? await get('drawing', { name }) : null;
  if (!wanted()) return;
  if (drawing) {
    diagram.draw(drawing);
    Object.assign(view, { drawn: machine.id, note: drawing.note });
  }
  Object.assign(view, { machine: machine ?? view.machine, watched: machine !== null, connected: true });
  render();
}

function status() {
  if (!view.connected) return ['Disconnected', 'lost'];
  if (!view.watched) return ['Not watched', 'lost'];
  if (!view.machine) return [view.chosen === null ? 'Connected' : 'Loading', ''];
  if (view.past) return [`Frozen at tick ${view.past.tick}`, 'frozen'];
  if (view.frozen) return ['Frozen', 'frozen'];
  return view.machine.running ? ['Live', 'live'] : ['Not running', ''];
}

function render() {
  const { machine, past, chosen, frozen, note } = view;
  const [words, tone] = status();
  setText(byId('status'), words);
  byId('status').className = tone;
  setText(byId('name'), chosen ?? '');
  document.title = chosen === null ? 'Detent inspector' : `${chosen} · Detent inspector`;
  byId('empty').hidden = machine !== null || view.listing?.total !== 0;
  byId('note').hidden = !machine || !note;
  setText(byId('note'), note ?? '');
  setText(byId('freeze'), frozen ? 'Resume' : 'Freeze');
  byId('freeze').classList.toggle('on', frozen);
  byId('freeze').disabled = !machine && !frozen;
  byId('back').disabled = neighbour(-1) === undefined;
  byId('forward').disabled = neighbour(1) === undefined;
  if (machine) {
    const active = past?.active ?? machine.active.map(({ state }) => state);
    diagram.light(active, stepOf(machine, past ?? lastSwitch(machine)), past !== null || machine.running);
    showMachine(machine, past);
  } else {
    clearMachine();
  }
}

/** The moments that can be shown, oldest first: the last switch of each earlier step, and null for the present. */
function moments() {
  const { machine } = view;
  return machine ? [...new Set([...machine.switches.map(momentOf), null])] : [];
}

function momentOf(entry) {
  const last = stepOf(view.machine, entry).at(-1);
  return last === lastSwitch(view.machine) ? null : last;
}

function neighbour(offset) {
  const all = moments();
  return all[all.indexOf(view.past) + offset];
}

function showMoment(past) {
  if (past === undefined) return;
  Object.assign(view, { frozen: true, past });
  render();
  byId('trace').querySelector('.shown')?.scrollIntoView({ block: 'nearest' });
}

function toggleFreeze() {
  Object.assign(view, { frozen: !view.frozen && view.machine !== null, past: null });
  render();
}

function showClickedSwitch(event) {
  const number = event.target.closest('.visit, .entry')?.row.number;
  const entry = view.machine?.switches.find((candidate) => candidate.number === number);
  if (entry) showMoment(momentOf(entry));
}

byId('freeze').onclick = toggleFreeze;
byId('back').onclick = () => showMoment(neighbour(-1));
byId('forward').onclick = () => showMoment(neighbour(1));
byId('switches').onclick = showClickedSwitch;
byId('trace').onclick = showClickedSwitch;

addEventListener('hashchange', () => {
  Object.assign(view, { chosen: nameInAddress(), machine: null, drawn: null, frozen: false, past: null, watched: true });
  diagram.clear();
  if (view.listing) showList(view.listing, view.chosen);
  render();
});

addEventListener('keydown', (event) => {
  if (event.target.matches('input') || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === ' ' && !event.target.matches('button')) toggleFreeze();
  else if (event.key === 'ArrowLeft') showMoment(neighbour(-1));
  else if (event.key === 'ArrowRight') showMoment(neighbour(1));
  else return;
  event.preventDefault();
});

render();
poll(refreshList, LIST_PAUSE_MS);
poll(refreshMachine, MACHINE_PAUSE_MS);
