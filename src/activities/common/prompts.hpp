// The words shown over the cave, and what can be done about them.
#pragma once

#include "activities/common/preferences.hpp"
#include "activities/common/result.hpp"
#include "art/ui/banner.hpp"
#include "input/keys.hpp"
#include "play/tally.hpp"
#include "solver/answer.hpp"

namespace rockfall::app {

// Its functions keep the banner's labels and their actions in step. An action that is not on offer
// is passed over.
struct Prompt {
  void offer(std::string_view label, input::Action action);
  void relabel(input::Action action, std::string_view label);
  void withdraw(input::Action action);
  // Puts it first.
  void lead_with(input::Action action);

  art::Banner banner;
  std::vector<input::Action> actions;  // What each of the banner's labels does.
  // The whole cave is shown in the room that the banner leaves, so that the banner hides none of
  // it.
  bool makes_room = false;
};

// For the device in use.
const char* how_to_dig(const Preferences& preferences);

Prompt waiting_prompt(const play::Run& run, bool arrows);
Prompt win_prompt(const WinResult& result);
Prompt failure_prompt(const play::Run& run);
Prompt loss_prompt(solver::Loss loss, const play::Run& run);
Prompt hint_prompt(solver::Verdict verdict);
Prompt thinking_prompt(bool looking_back);
Prompt nothing_to_show_prompt();
Prompt jumped_prompt();
Prompt replay_ended_prompt(const play::Tally& tally);
Prompt demonstration_prompt();

}  // namespace rockfall::app
