// Changing the keys: the list of them, and the wait for a new one.
#include <utility>

#include "input/action_facts.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

using input::Action;

std::string label_of(Action action) {
  return std::string(input::facts_of(action).label);
}

void keep_bindings(Preferences& preferences, const input::Bindings& bindings) {
  format::Settings chosen = preferences.settings();
  chosen.keys = bindings.text();
  preferences.change(chosen);
}

class NewKey final : public Screen {
 public:
  // What comes of it is written to `news`, which the screen underneath shows.
  NewKey(ScreenContext& context, Action action, std::string& news)
      : Screen({"new-key", "cancel"}), context_(context), action_(action), news_(news) {}

  void build(MenuBuilder& menu) override {
    menu.title(label_of(action_));
    menu.say(refused_ ? refusal
                      : "It is " + context_.preferences.legend().key(action_) +
                            " now. If the new key is in use, the two swap.",
             "Press the new key");
    if (menu.way_out("cancel", "Cancel")) {
      context_.requests.close();
    }
  }

  [[nodiscard]] bool waits_for_key() const override { return true; }

  void take_key(std::string_view code) override {
    refused_ = !input::can_bind(code);
    if (refused_) {
      context_.platform.announce(refusal);
      return;
    }
    const input::Legend& legend = context_.preferences.legend();
    input::Bindings bindings = legend.bindings();
    const std::optional<Action> swapped = bindings.bind(action_, code);
    keep_bindings(context_.preferences, bindings);
    const auto change_to = [&](Action changed) {
      return label_of(changed) + " is now " + legend.key(changed) + ".";
    };
    news_ = change_to(action_) + (swapped ? " " + change_to(*swapped) : "");
    context_.platform.announce(news_);
    context_.requests.close();
  }

 private:
  static constexpr const char* refusal = "That key has a job of its own. Try another.";

  ScreenContext& context_;
  Action action_;
  std::string& news_;
  bool refused_ = false;
};

}  // namespace

ScreenPointer keys(ScreenContext& context) {
  return screen_of({"keys"}, [&context, news = std::string()](MenuBuilder& menu) mutable {
    menu.title("Keys");
    menu.say(news.empty() ? "Choose an action to change its key. The arrows, Enter and Escape "
                            "always work in menus."
                          : news);
    for (const input::ActionFacts& facts : input::action_facts) {
      if (menu.button(facts.name, facts.label,
                      {.note = context.preferences.legend().key(facts.action), .compact = true})) {
        news.clear();
        context.requests.open(std::make_unique<NewKey>(context, facts.action, news));
      }
    }
    if (menu.action("reset", "Reset all keys")) {
      keep_bindings(context.preferences, input::Bindings());
      news = "Every key is back in its usual place.";
      context.platform.announce(news);
    }
    back_button(menu, context.requests);
  });
}

}  // namespace rockfall::app::screens
