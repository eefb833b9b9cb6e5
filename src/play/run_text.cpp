#include "play/run_text.hpp"

#include <limits>

#include "cave/limits.hpp"
#include "format/any_cave.hpp"
#include "format/moves.hpp"

namespace rockfall::play {
namespace {

using format::Section;

void add_number(Section& section, std::string_view key, std::optional<int> number) {
  if (number) {
    section.add(key, *number);
  }
}

}  // namespace

Section write_run(const Run& run) {
  Section section("run");
  section.add("Number", run.number());
  add_number(section, "StartingLives", run.terms().lives);
  section.add_flag("Practice", run.terms().practice);
  section.add_flag("HelpIsFree", run.terms().help_is_free);
  section.add("MostLives", run.terms().most_lives);
  section.add("BonusLife", run.terms().bonus_life);
  section.add_flag("NewSeeds", run.terms().new_seeds);
  section.add_flag("Undoes", run.terms().undoes);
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
  const auto number = section.integer_within("Number", 1, limits::cave_number);
  Run run({std::move(*cave), std::move(*proof), number.value_or(1)},
          {.lives = section.integer_within("StartingLives", 1, limits::lives),
           .practice = section.flag("Practice"),
           .help_is_free = section.flag("HelpIsFree"),
           .most_lives = section.integer_within("MostLives", 0, limits::lives).value_or(0),
           .bonus_life =
               section.integer_within("BonusLife", 0, std::numeric_limits<int>::max()).value_or(0),
           .new_seeds = section.flag("NewSeeds"),
           .undoes = section.flag("Undoes")});
  run.restore({.lives = section.integer_within("Lives", 1, limits::lives),
               .score = section.integer_within("Score", -limits::score, limits::score).value_or(0),
               .score_before_help =
                   section.integer_within("ScoreBeforeHelp", -limits::score, limits::score)});
  Events unheard;
  for (const Command command : *moves) {
    unheard.clear();
    run.advance(command, unheard);
  }
  return run;
}

}  // namespace rockfall::play
