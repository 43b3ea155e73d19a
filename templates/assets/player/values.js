// Orders the values of moves, and shows them.
/* global alcuinPlay */
/* exported alcuinValues */
"use strict";

/** @typedef {{result: number, plies: number}} PlayValue A result of 1, 0 or -1, and how soon it comes. */

const alcuinValues = (() => {
  const { make, button } = alcuinPlay;

  /** A quick win is best, and then a draw, and then a slow loss. @param {PlayOption} option */
  const merit = ({ value }) => (value ? value.result * (1e9 - value.plies) : 0);

  /** @param {PlayValue} value */
  const spell = ({ result, plies }) => (result ? `⟦⟨${result > 0 ? "⟦win⟧" : "⟦lose⟧"}⟩ in ⟨${plies}⟩ ⟨${plies === 1 ? "⟦ply⟧" : "⟦plies⟧"}⟩|the value of a move⟧` : "⟦draw⟧");

  /** A value in short, which the style sheet prints as space allows: the words beside it say the same. @param {PlayValue} value */
  function badge({ result, plies }) {
    const element = make("span", `play-badge play-${["loss", "draw", "win"][result + 1]}`);
    const letter = "⟦LDW|a letter each for lose, draw and win⟧"[result + 1], number = result ? `${plies}` : "";
    Object.assign(element.dataset, { value: letter + number, letter, number });
    element.setAttribute("aria-hidden", "true");
    return element;
  }

  /** Lists the moves under their values. @param {PlayOption[]} options @param {(option: PlayOption) => void} choose */
  function list(options, choose) {
    return [...new Set(options.map(merit))].flatMap((level) => {
      const alike = options.filter((option) => merit(option) === level), { value } = alike[0];
      const moves = make("dd", "", ...alike.map((option) => button(option.move.name, () => choose(option))));
      return value ? make("div", "", make("dt", "", badge(value), spell(value)), moves) : [];
    });
  }

  return { merit, spell, badge, list };
})();
