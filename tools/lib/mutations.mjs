// The changes that `./run mutants` makes to the source.

/**
 * @typedef {object} Mutant
 * @property {string} name
 * @property {string} file A source file, and not a header.
 * @property {string} from Text that the file holds exactly once.
 * @property {string} to
 * @property {string[]} layers Whose unit tests are run.
 * @property {string} [filter] Which of those tests, as for --gtest_filter. All by default.
 * @property {boolean} [harmless] It changes no behaviour, so the tests must pass.
 */

// The catalogue notices any change to the caves, good or bad, so it proves nothing here.
const allButTheCatalogue = "-*Catalogue*";

/** @type {Mutant[]} */
export const mutants = [
  {
    name: "top-down-scan",
    file: "src/rules/gravity.cpp",
    from: "for (int y = state.cells.height() - 1; y >= 0; --y)",
    to: "for (int y = 0; y < state.cells.height(); ++y)",
    layers: ["rules"],
  },
  {
    name: "no-moved-guard",
    file: "src/rules/gravity.cpp",
    from: " && at != rolled_into",
    to: "",
    layers: ["rules"],
  },
  {
    name: "vertical-push",
    file: "src/rules/move.cpp",
    from: "is_sideways(way)",
    to: "is_straight(way)",
    layers: ["rules"],
  },
  {
    name: "kill-on-contact",
    file: "src/rules/gravity.cpp",
    from: "} else if (is_falling(round)) {",
    to: "} else if (is_falling(round) || at + Direction::down == state.miner) {",
    layers: ["rules"],
  },
  {
    name: "reach-through-boulders",
    file: "src/generator/common/reach.cpp",
    from: "return is_boulder(cell) || (",
    to: "return (",
    layers: ["generator"],
    filter: allButTheCatalogue,
  },
  {
    name: "constant-quota",
    file: "src/generator/common/difficulty.cpp",
    from: "return reachable_diamonds * quota_percent.at(number) / 100;",
    to: "return 10 + (0 * reachable_diamonds * quota_percent.at(number));",
    layers: ["generator"],
    filter: allButTheCatalogue,
  },
  {
    name: "harmless",
    file: "src/rules/gravity.cpp",
    from: "for (int x = 0; x < state.cells.width(); ++x)",
    to: "for (int x = 0; x != state.cells.width(); x += 1)",
    layers: ["rules", "generator"],
    harmless: true,
  },
];
