// What the editor asks before a change that loses something.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "activities/requests.hpp"

namespace rockfall::app::screens {

struct Question {
  std::string_view name;  // Of the screen.
  std::string_view title;
  std::string text;
  std::string_view refusal;  // The label of the answer that changes nothing.
  std::string_view consent_id;
  std::string_view consent;
};

// Either answer closes the question, and Escape refuses.
ScreenPointer ask(Requests& requests, Question question, std::function<void()> on_consent);

// Before a change that would give every level of a drawn cave the map of this one.
Question flattening_to(int level);

}  // namespace rockfall::app::screens
