// The two texts together, as a host uses them: no process, and no Python on the machine.
import { loadPyodide } from 'pyodide';
import { beforeAll, expect, test } from 'vitest';
import { pythonClient, serverModule } from './index';

let python;

beforeAll(async () => {
  const address = `data:text/javascript,${encodeURIComponent(serverModule)}`;
  const { default: createServer } = await import(/* @vite-ignore */ address);
  python = await loadPyodide();
  python.FS.writeFile('nsi.py', pythonClient);
  python.pyimport('nsi').connect(createServer());
  python.runPython('import copy, nsi, pickle, pydoc\nfrom nsi import *');
});

const shown = (code) => python.runPython(code);

test('the module imports nothing, and the client is ASCII that Python 3.8 can read', () => {
  expect(serverModule).not.toMatch(/\bimport\s*[({*"]|\brequire\(|\bprocess\./);
  expect(pythonClient).toMatch(/^[\n -~]+$/);
  shown('import ast; ast.parse(open("nsi.py").read(), feature_version=(3, 8))');
});

test('functions have names in snake_case, keywords, and help', () => {
  expect(shown('binary_clock.to_binary(9, width=6)')).toBe('001001');
  expect(shown('connect4.solve(connect4.from_moves("4"))')).toBe(-1);
  expect(shown('repr(core.run(connect4, {}, {"maxSteps": 0})["save"]["game"])')).toBe("'connect4'");
  expect(shown('tetris.KINDS[0]')).toBe('L');
  expect(shown('pydoc.plain(pydoc.render_doc(connect4))')).toMatch(
    /landing_row\(self, board.*column.*\n.*comes to rest/,
  );
});

test('a match, its copy, and its errors', () => {
  const result = shown(`
def code(action):
    try: action()
    except nsi.Error as error: return pickle.loads(pickle.dumps(error)).code

with Match(connect4, {}) as match:
    for column in [3, 4, 3, 4, 3, 4]: match.play(column)
    other = copy.deepcopy(match)
    match.play(3)
    seen = [match.outcome["winner"], other.outcome, code(lambda: other.play(7))]
repr(seen + [code(lambda: match.outcome), code(lambda: call("nothing"))])`);
  expect(result).toBe("[1, None, 'bad-action', 'unknown-match', -32601]");
});

test('what is by seat is read with a number or a text', () => {
  const script = `
match = Match(card_row, {"seed": 1})
match.play(match.legal_actions[0])
scores = match.state["scores"]
repr([scores[match.to_play[0]], scores[1] == scores["1"] > 0, 2 in scores, scores.get(3), [*scores]])`;
  expect(shown(script)).toBe("[0, True, True, None, ['1', '2']]");
});

test('what comes back with a move is never stale, nor shared', () => {
  const script = `
match, seen = Match(connect4), []
for change in [lambda: None, lambda: match.play(3), match.undo, lambda: match.seek(1)]:
    match.to_play
    match.play(0)
    change()
    first = match.to_play
    seen += [first.pop(), *match.to_play]
repr(seen)`;
  expect(shown(script)).toBe('[2, 2, 2, 2, 2, 2, 2, 2]');
});

test('a dropped match is closed', () => {
  const script = `
handle = Match(connect4)._handle
try: call("match.outcome", handle)
except GameError as error: code = error.code
code`;
  expect(shown(script)).toBe('unknown-match');
});

test('a loop makes one round trip a move, and closing a match makes none', () => {
  const script = `
exchange, trips = nsi._link.exchange, []
nsi.connect(lambda line: trips.append(line) or exchange(line))
for _ in range(2):
    with Match(connect4) as match:
        while match.outcome is None: match.play(match.legal_actions[0])
        moves = len(match.save()["actions"])
nsi.connect(exchange)
len(trips) / 2 - moves`;
  expect(shown(script)).toBe(4); // new, the first two reads, and save
});

test('the lines of a move do not grow over a minute of Pong', () => {
  const script = `
exchange, sizes = nsi._link.exchange, []
def measured(line):
    reply = exchange(line)
    sizes.append(len(line) + len(reply))
    return reply
nsi.connect(measured)
match = Match(pong, {"seed": 1})
for _ in range(60 * pong.TICKS_PER_SECOND):
    match.play({player: match.bot_move("hard", player) for player in (1, 2)})
max(sizes)`;
  expect(shown(script)).toBeLessThan(400);
});

test('a notebook shows a match as its picture', () => {
  const script = `
match = Match("connect4")
match.play(3)
match._repr_svg_() == match.to_svg() != Match("connect4").to_svg() and match.to_svg()[:4]`;
  expect(shown(script)).toBe('<svg');
});
