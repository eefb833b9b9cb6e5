// The words shown over the cave, and what can be done about them.
#pragma once

#include "art/ui/banner.hpp"
#include "input/keys.hpp"
#include "play/run.hpp"
#include "solver/answer.hpp"

namespace rockfall::app {

struct Prompt {
  art::Banner banner;
  std::vector<input::Action> actions;  // What each of the banner's labels does.
};

Prompt waiting_prompt(const play::Run& run, bool arrows);
Prompt ending_prompt(const play::Run& run);
Prompt doom_prompt(solver::Doom doom, const play::Run& run);
Prompt hint_prompt(solver::Verdict verdict);
Prompt thinking_prompt(bool looking_back);
Prompt jumped_prompt();
Prompt demonstration_prompt();

}  // namespace rockfall::app
