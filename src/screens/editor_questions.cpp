#include "screens/editor_questions.hpp"

#include <utility>

#include "activities/edit.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {

ScreenPointer ask(Requests& requests, Question question, std::function<void()> on_consent) {
  const ScreenFacts facts{question.name, "keep"};
  return screen_of(facts, [&requests, question = std::move(question),
                           on_consent = std::move(on_consent)](MenuBuilder& menu) {
    menu.title(question.title);
    menu.say(question.text);
    if (menu.button("keep", question.refusal, {.primary = true})) {
      requests.close();
    }
    if (menu.button(question.consent_id, question.consent)) {
      requests.close();
      on_consent();
    }
  });
}

Question flattening_to(int level) {
  return {.name = "editor-flatten",
          .title = "Keep only this level?",
          .text =
              "This cave is laid out afresh for each of its five levels. This change gives them "
              "all the map of level " +
              std::to_string(level) + ". Undo brings them back.",
          .refusal = "Keep all five",
          .consent_id = "flatten",
          .consent = "Make them one"};
}

ScreenPointer flatten_by_stroke(Requests& requests, Edit& edit) {
  return ask(requests, flattening_to(edit.draft().level()),
             [&edit] { edit.state().strokes.confirm_flatten(); });
}

}  // namespace rockfall::app::screens
