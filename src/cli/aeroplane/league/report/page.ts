import { LANGUAGE_TAGS, type Language } from '../../../../basics/language.ts';
import { percent } from '../../../../basics/text.ts';
import type { AnyOption } from '../../../../games/aeroplane/option-kinds.ts';
import { OPTIONS } from '../../../../games/aeroplane/option-list.ts';
import { changedOptions } from '../../../../games/aeroplane/options.ts';
import { tableSize } from '../../runner/entrants.ts';
import { SAVE_KINDS, type SaveKind } from '../saved-games.ts';
import type { Standing } from '../scoreboard.ts';
import { pageStyle } from './page-style.ts';
import type { Results } from './standings.ts';
import { explainProblem, FILES, WORDS } from './words.ts';

/** Markup that `html` has made. Any other value in a template is text, and is escaped. */
interface Html {
  readonly markup: string;
}

type Content = Html | string | number | null | undefined | readonly Content[];

/** A template tag. Lists are joined, and null and undefined give nothing. */
function html(strings: TemplateStringsArray, ...values: readonly Content[]): Html {
  return { markup: strings.map((text, index) => text + markupOf(values[index])).join('') };
}

function markupOf(content: Content): string {
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (content instanceof Object && 'markup' in content) return content.markup;
  return String(content ?? '').replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A folder whose page has this line was written by a league, so another league may replace its files. */
export const PAGE_MARK = '<meta name="generator" content="layover aeroplane league">';

/** One file with no scripts, which loads nothing. */
export function makePage(results: Results, language: Language): string {
  return html`<!doctype html>
<html lang="${LANGUAGE_TAGS[language]}">
<head>
<meta charset="utf-8">
${{ markup: PAGE_MARK }}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
<title>${WORDS[language].title}</title>
<style>${{ markup: pageStyle() }}</style>
</head>
<body>
<main>
${header(results, language)}
${standingsSection(results, language)}
${forfeitsSection(results, language)}
${savesSection(results, language)}
</main>
</body>
</html>
`.markup;
}

function header({ plan }: Results, language: Language): Html {
  const words = WORDS[language];
  const facts = [
    [words.entrants, plan.entrants.length],
    [words.games, plan.games],
    [words.rules, words.presets[plan.rules.preset]],
    [words.seed, plan.seed],
    [words.moveTime, `${plan.timeout / 1000} s`],
  ];
  const houseRules = changedOptions(plan.rules).map((name) => {
    const option: AnyOption = OPTIONS[name];
    return html`<li>${option.describe(plan.rules[name] as never)[language]}</li>`;
  });
  return html`<header>
<p class="brand">Layover</p>
<h1>${words.title}</h1>
<dl>${facts.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
${houseRules.length > 0 ? html`<ul>${houseRules}</ul>` : null}
</header>`;
}

function standingsSection({ standings }: Results, language: Language): Html {
  const words = WORDS[language];
  const even = 1 / tableSize(standings.length);
  // The chart ends at the next tenth after the highest interval.
  const end = Math.ceil(10 * Math.max(even, ...standings.map(({ interval }) => interval[1]))) / 10;
  const x = (rate: number): string => percent(rate / end);
  const row = ({ entrant, rank, name, games, wins, forfeits, rate, interval: [low, high] }: Standing): Html =>
    html`<tr${rank === 1 ? html` class="leader"` : null}>
<td><span class="rank">${rank}</span></td><th scope="row">${name}</th><td>${games}</td><td>${wins}</td>
<td>${forfeits > 0 ? html`<a class="bad" href="#forfeits-${entrant}">${forfeits}</a>` : 0}</td>
<td class="rate">${percent(rate)}</td><td class="muted">${words.range(percent(low), percent(high))}</td>
<td class="chart"><svg aria-hidden="true"><line class="even" x1="${x(even)}" x2="${x(even)}" y2="100%"/>
<line class="interval" x1="${x(low)}" x2="${x(high)}" y1="50%" y2="50%"/><circle cx="${x(rate)}" cy="50%" r="5"/></svg></td>
</tr>`;
  return html`<section>
<h2>${words.standings}</h2>
<div class="board"><table id="standings">
<thead><tr><th>${words.rank}</th><th class="name">${words.name}</th><th>${words.games}</th><th>${words.wins}</th>
<th>${words.forfeits}</th><th>${words.rate}</th><th>${words.interval}</th>
<th class="chart"><div><span>0%</span><span>${Math.round(100 * end)}%</span></div></th></tr></thead>
<tbody>${standings.map(row)}</tbody>
</table></div>
<p class="muted">${words.aboutIntervals(percent(even))}</p>
</section>`;
}

function forfeitsSection({ standings }: Results, language: Language): Html | null {
  const words = WORDS[language];
  const card = ({ entrant, name, games, forfeits, problems, disqualified }: Standing): Html => {
    const reasons = problems.map(
      (problem) => html`<p>${explainProblem(problem, language)}</p>
${problem.stderr ? html`<figure><figcaption>${words.stderr}</figcaption><pre>${problem.stderr}</pre></figure>` : null}`,
    );
    return html`<article id="forfeits-${entrant}">
<h3>${name} <small>${words.forfeits} ${forfeits} / ${games}</small></h3>
${reasons}${disqualified ? html`<p>${words.disqualified[disqualified]}</p>` : null}
</article>`;
  };
  const cards = standings.filter(({ forfeits }) => forfeits > 0).map(card);
  if (cards.length === 0) return null;
  return html`<section><h2>${words.forfeits}</h2><p class="muted">${words.aboutForfeits}</p>${cards}</section>`;
}

function savesSection({ standings, saves }: Results, language: Language): Html {
  const words = WORDS[language];
  const hasForfeits = standings.some(({ forfeits }) => forfeits > 0);
  const kinds = SAVE_KINDS.filter((kind) => kind !== 'forfeit' || hasForfeits);
  const cell = (entrant: number, kind: SaveKind): Html => {
    const file = saves.fileName(entrant, kind);
    return file ? html`<td><a href="${FILES.saves}/${file}" download>${file}</a></td>` : html`<td class="muted">–</td>`;
  };
  const row = ({ entrant, name }: Standing): Html =>
    html`<tr><th scope="row">${name}</th>${kinds.map((kind) => cell(entrant, kind))}</tr>\n`;
  return html`<section>
<h2>${words.saves}</h2>
<p class="muted">${words.aboutSaves(standings.length)}</p>
${hasForfeits ? html`<p class="muted">${words.aboutParts}</p>` : null}
<div class="board"><table id="saves">
<thead><tr><th>${words.name}</th>${kinds.map((kind) => html`<th>${words.saveKinds[kind]}</th>`)}</tr></thead>
<tbody>${standings.map(row)}</tbody>
</table></div>
</section>`;
}
