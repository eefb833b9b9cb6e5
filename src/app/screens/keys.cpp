// Changing the keys: the list of them, and the wait for a new one.
#include "app/screens.hpp"
#include "app/session.hpp"
#include "input/action_facts.hpp"

namespace rockfall::app::screens {
namespace {

using input::Action;

std::string label_of(Action action) {
  return std::string(input::facts_of(action).label);
}

void keep(Session& session, const input::Bindings& bindings) {
  format::Settings chosen = session.settings();
  chosen.keys = bindings.text();
  session.change_settings(chosen);
}

void report(Session& session, std::string news) {
  session.platform().announce(news);
  session.rebinding().news = std::move(news);
}

void run_keys(MenuBuilder& menu, Session& session) {
  menu.title("Keys");
  const std::string& news = session.rebinding().news;
  menu.say(news.empty() ? "Choose an action to change its key. The arrows, Enter and Escape "
                          "always work in menus."
                        : news);
  for (const input::ActionFacts& facts : input::action_facts) {
    if (menu.button(facts.name, facts.label,
                    {.note = session.legend().key(facts.action), .compact = true})) {
      session.rebinding() = {.action = facts.action};
      session.menus().open(new_key);
    }
  }
  if (menu.button("reset", "Reset all keys")) {
    keep(session, input::Bindings());
    report(session, "Every key is back in its usual place.");
  }
  back_button(menu, session);
}

void run_new_key(MenuBuilder& menu, Session& session) {
  const Rebinding& rebinding = session.rebinding();
  menu.title(label_of(rebinding.action));
  menu.say(rebinding.news.empty() ? "It is " + session.legend().key(rebinding.action) +
                                        " now. If the new key is in use, the two swap."
                                  : rebinding.news,
           "Press the new key");
  if (menu.button("cancel", "Cancel")) {
    session.rebinding() = {};
    session.menus().close();
  }
}

}  // namespace

const Screen keys{"keys", run_keys};
const Screen new_key{"new-key", run_new_key, "cancel"};

bool take_new_key(Session& session, std::string_view code) {
  if (!input::can_bind(code)) {
    report(session, "That key has a job of its own. Try another.");
    session.menus().refresh();
    return false;
  }
  const Action action = session.rebinding().action;
  input::Bindings bindings = session.legend().bindings();
  const std::optional<Action> swapped = bindings.bind(action, code);
  keep(session, bindings);
  const auto change_to = [&](Action changed) {
    return label_of(changed) + " is now " + session.legend().key(changed) + ".";
  };
  report(session, change_to(action) + (swapped ? " " + change_to(*swapped) : ""));
  session.menus().close();
  return true;
}

}  // namespace rockfall::app::screens
