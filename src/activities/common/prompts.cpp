#include "activities/common/prompts.hpp"

#include <algorithm>
#include <utility>

#include "format/text.hpp"
#include "storage/kept_runs.hpp"

namespace rockfall::app {
namespace {

using input::Action;
using solver::Loss;
using Tone = art::Banner::Tone;

const char* cause_of(const Status& status) {
  if (status.outcome == Outcome::timeout) {
    return "Out of time";
  }
  switch (status.killer.thing) {
    case Thing::boulder:
      return "Crushed by a falling boulder";
    case Thing::diamond:
      return "Crushed by a falling diamond";
    case Thing::firefly:
      return "Caught by a firefly";
    case Thing::butterfly:
      return "Caught by a butterfly";
    case Thing::doll:
      return "The voodoo doll was hurt";
    case Thing::bomb:
    case Thing::lit_bomb:
    case Thing::bomb_blast:
      return "Blown up by a bomb";
    case Thing::acid:
      return "Eaten by acid";
    case Thing::mega_boulder:
      return "Crushed by a mega boulder";
    case Thing::nut:
      return "Crushed by a falling nut";
    case Thing::flying_boulder:
      return "Crushed by a flying boulder";
    case Thing::flying_diamond:
      return "Crushed by a flying diamond";
    case Thing::loose_wall:
      return "Crushed by a loose wall";
    case Thing::wall:
      return "Walled in as the bricks came back";
    case Thing::ember_fly:
      return "Caught by an ember fly";
    case Thing::moth:
      return "Caught by a moth";
    case Thing::stonefly:
      return "Caught by a stonefly";
    case Thing::dragonfly:
      return "Caught by a dragonfly";
    case Thing::ghost:
      return "Caught by a bursting ghost";
    case Thing::biter:
      return "Eaten by a biter";
    case Thing::nitro:
      return "Blown up by nitro";
    case Thing::rocket:
      return "Blown up by a rocket";
    case Thing::second_amoeba:
      return "Blown up where two amoebas met";
    case Thing::lava:
      return "Swallowed by lava";
    case Thing::miner:
      return "You gave up";
    default:
      return "Caught in a blast";
  }
}

// A quota of zero or less is yet to be added to the diamonds that the cave has.
std::string task_of(const Status& status) {
  if (status.quota > 0 || status.exit_open) {
    return "Collect " + format::counted(status.quota, "diamond");
  }
  return status.quota == 0 ? "Collect every diamond"
                           : "Collect all but " + format::counted(-status.quota, "diamond");
}

const char* reason_for(Loss loss) {
  switch (loss) {
    case Loss::no_exit:
      return "The exit is gone.";
    case Loss::too_few_diamonds:
      return "Too few diamonds are within reach.";
    case Loss::exit_sealed:
      return "You are sealed off from the exit.";
    case Loss::out_of_time:
      return "The exit is too far for the time left.";
    default:
      return "Every way on from here fails.";
  }
}

void offer_ways_back(Prompt& prompt, const play::Run& run) {
  prompt.offer(run.terms().undoes ? "Undo" : "Rewind", Action::rewind);
  prompt.offer("Jump back", Action::jump_back);
}

}  // namespace

void Prompt::offer(std::string_view label, Action action) {
  banner.actions.emplace_back(label);
  actions.push_back(action);
}

void Prompt::relabel(Action action, std::string_view label) {
  if (const auto found = std::ranges::find(actions, action); found != actions.end()) {
    banner.actions[found - actions.begin()] = label;
  }
}

void Prompt::withdraw(Action action) {
  if (const auto found = std::ranges::find(actions, action); found != actions.end()) {
    banner.actions.erase(banner.actions.begin() + (found - actions.begin()));
    actions.erase(found);
  }
}

void Prompt::lead_with(Action action) {
  if (const auto found = std::ranges::find(actions, action); found != actions.end()) {
    std::swap(banner.actions.front(), banner.actions[found - actions.begin()]);
    std::swap(actions.front(), *found);
  }
}

const char* how_to_dig(const Preferences& preferences) {
  if (preferences.uses_touch()) {
    return "Dig with the pad";
  }
  return preferences.steers_by_arrows() ? "Dig with the arrow keys" : "Move to dig";
}

Prompt waiting_prompt(const play::Run& run, bool arrows) {
  if (run.under_way()) {
    return {{.title = "Move to go on"}};
  }
  std::string text = "Then find the exit. ";
  if (run.attempt().game().view().diamonds_crush) {
    text += "Falling diamonds kill. ";
  }
  text += arrows ? "Press an arrow key to start." : "Move to start.";
  return {{.title = task_of(run.attempt().game().status()), .text = text}, {}, true};
}

Prompt win_prompt(const WinResult& result) {
  const bool perfect = !result.goals.empty() &&
                       std::ranges::count(result.goals, art::MarkState::earned,
                                          &art::Banner::Goal::state) == std::ssize(result.goals);
  Prompt prompt{{.tone = Tone::triumph,
                 .title = perfect ? "Perfect!" : "Cave cleared!",
                 .text = result.words,
                 .goals = result.goals},
                {},
                true};
  prompt.offer("Next cave", Action::start);
  prompt.offer("Share", Action::share);
  return prompt;
}

Prompt failure_prompt(const play::Run& run) {
  Prompt prompt{{.tone = Tone::bad, .title = cause_of(run.attempt().game().status())}};
  if (const std::optional<int> lives = run.lives()) {
    prompt.banner.text = run.over() ? "No lives left" : lives_in_words(*lives) + " left";
  }
  prompt.offer(run.over() ? "End the run" : "Try again", Action::start);
  offer_ways_back(prompt, run);
  return prompt;
}

Prompt loss_prompt(Loss loss, const play::Run& run) {
  if (!run.under_way()) {
    return {{.tone = Tone::bad, .title = "This cave cannot be won", .text = reason_for(loss)}};
  }
  Prompt prompt{
      {.tone = Tone::bad,
       .title = "This cave can no longer be won",
       .text = std::string(reason_for(loss)) + (run.lives() ? " Retry costs a life." : "")}};
  prompt.offer("Retry", Action::give_up);
  offer_ways_back(prompt, run);
  return prompt;
}

Prompt hint_prompt(solver::Verdict verdict) {
  if (verdict == solver::Verdict::proven) {
    return {
        {.tone = Tone::good, .title = "Follow the arrows", .text = "Time waits for each move."}};
  }
  if (verdict == solver::Verdict::fast) {
    return {{.title = "Only fast play was found to win",
             .text = "Follow the arrows. Time waits for each move."}};
  }
  Prompt prompt{{.title = "No hint found", .text = "There may still be a way. Move to go on."}};
  prompt.offer("Jump back", Action::jump_back);
  prompt.offer("Show me", Action::show_me);
  return prompt;
}

Prompt thinking_prompt(bool looking_back) {
  Prompt prompt{
      {.title = looking_back ? "Looking back for a way to win" : "Looking for a way to win"}};
  prompt.offer("Cancel", Action::hint);
  return prompt;
}

Prompt nothing_to_show_prompt() {
  return {{.title = "No win was found", .text = "There may still be a way. Move to go on."}};
}

Prompt jumped_prompt() {
  Prompt prompt{
      {.tone = Tone::good, .title = "The cave can be won from here", .text = "Move to go on."}};
  prompt.offer("Hint", Action::hint);
  return prompt;
}

Prompt replay_ended_prompt(const play::Tally& tally) {
  Prompt prompt{{.tone = tally.outcome == Outcome::won ? Tone::good : Tone::plain,
                 .title = play::in_brief(tally),
                 .text = tally.assisted ? "It was played with help." : ""}};
  prompt.offer("Watch again", Action::start);
  prompt.offer("Done", Action::show_me);
  return prompt;
}

Prompt demonstration_prompt() {
  Prompt prompt{{.title = "One way to win"}};
  prompt.offer("Skip", Action::start);
  return prompt;
}

}  // namespace rockfall::app
