#include "play/run_text.hpp"

#include <algorithm>
#include <limits>

#include "format/any_cave.hpp"
#include "format/moves.hpp"

namespace rockfall::play {
namespace {

using format::Section;

// Leaves room for what a cave can add.
constexpr int most_points = std::numeric_limits<int>::max() / 2;

void add_number(Section& section, std::string_view key, std::optional<int> number) {
  if (number) {
    section.add(key, *number);
  }
}

std::optional<int> number_in(const Section& section, std::string_view key, int least,
                             int most = most_points) {
  if (const auto number = section.integer(key)) {
    return static_cast<int>(std::clamp<std::int64_t>(*number, least, most));
  }
  return std::nullopt;
}

}  // namespace

Section write_run(const Run& run) {
  Section section("run");
  section.add("Number", run.number());
  add_number(section, "StartingLives", run.terms().lives);
  section.add("Practice", run.terms().practice ? 1 : 0);
  section.add("HelpIsFree", run.terms().help_is_free ? 1 : 0);
  section.add("MostLives", run.terms().most_lives);
  section.add("BonusLife", run.terms().bonus_life);
  section.add("NewSeeds", run.terms().new_seeds ? 1 : 0);
  section.add("Undoes", run.terms().undoes ? 1 : 0);
  add_number(section, "Lives", run.standing().lives);
  section.add("Score", run.standing().score);
  add_number(section, "ScoreBeforeHelp", run.standing().score_before_help);
  section.add("Moves", format::write_moves(run.attempt().moves()));
  section.add("Proof", format::write_moves(run.proof()));
  section.add(format::write_alone(run.attempt().cave()));
  return section;
}

Result<Run> read_run(const Section& section) {
  const Section* cave_section = section.section("cave");
  if (cave_section == nullptr) {
    return Error{"it has no cave"};
  }
  auto cave = format::read_alone(*cave_section);
  if (!cave) {
    return cave.error();
  }
  const auto moves = format::read_moves(section.value("Moves").value_or(""));
  auto proof = format::read_moves(section.value("Proof").value_or(""));
  if (!moves || !proof) {
    return moves ? proof.error() : moves.error();
  }
  const auto number = number_in(section, "Number", 1, std::numeric_limits<CaveNumber>::max());
  Run run({std::move(*cave), std::move(*proof), number.value_or(1)},
          {.lives = number_in(section, "StartingLives", 1),
           .practice = section.integer("Practice") == 1,
           .help_is_free = section.integer("HelpIsFree") == 1,
           .most_lives = number_in(section, "MostLives", 0).value_or(0),
           .bonus_life = number_in(section, "BonusLife", 0).value_or(0),
           .new_seeds = section.integer("NewSeeds") == 1,
           .undoes = section.integer("Undoes") == 1});
  run.restore({.lives = number_in(section, "Lives", 1),
               .score = number_in(section, "Score", 0).value_or(0),
               .score_before_help = number_in(section, "ScoreBeforeHelp", 0)});
  Events unheard;
  for (const Command command : *moves) {
    unheard.clear();
    run.advance(command, unheard);
  }
  return run;
}

}  // namespace rockfall::play
