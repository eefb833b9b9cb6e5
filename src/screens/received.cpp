// Entering a code, and the cave that came in one.
#include <utility>

#include "cave/limits.hpp"
#include "screens/files.hpp"
#include "screens/result_parts.hpp"

namespace rockfall::app::screens {
namespace {

class Received final : public Screen {
 public:
  Received(ScreenContext& context, play::Recording recording)
      : Screen({.name = received_name, .works = true}),
        context_(context),
        run_(context, std::move(recording), false) {}

  void build(MenuBuilder& menu) override {
    Requests& requests = context_.requests;
    const play::Recording& sent = run_.recording();
    const format::CaveInfo& info = run_.info();
    const bool has_moves = !sent.moves.empty();
    const bool is_race = has_moves && sent.mover == play::Mover::player;
    menu.title(run_.name(), MenuStyle::result);
    menu.subtitle(info.author.empty() ? "" : "By " + info.author);
    menu.picture(run_.picture());
    if (!info.story.empty()) {
      menu.say(opening_of(info.story));
    } else if (!has_moves) {
      menu.say("A friend sent you this cave.");
    }
    if (has_moves) {
      menu.say(result_in_words(), run_.moves_name("Your friend's run"));
    }
    if (is_race) {
      show_marks(menu, context_.thumbnails, run_.marks());
    }
    if (has_moves &&
        menu.button("watch", is_race ? "Watch the run" : "Watch it (spoiler)", {.compact = true})) {
      requests.add(WatchMoves{sent});
    }
    if (has_moves && sent.mover == play::Mover::author &&
        menu.button("race-author", "Race the author", {.compact = true})) {
      start(sent.mover);
    }
    if (menu.button("edit", "Edit this cave", {.compact = true})) {
      const bool keeps_replay = has_moves && !sent.file.empty();
      edit_cave(
          requests,
          keeps_replay ? play::write_with_replay(sent, run_.end()) : play::write_cave_of(sent),
          {.level = sent.cave.level()});
    }
    if (menu.way_out("back", "Not now")) {
      requests.close();
    }
    if (menu.action("race", is_race ? "Race their ghost" : "Play", {.primary = true})) {
      start(is_race ? sent.mover : play::Mover::unknown);
    }
  }

  bool work() override { return run_.work(); }

 private:
  // A solution's score and time are nobody's to beat.
  [[nodiscard]] std::string result_in_words() const {
    const std::optional<play::Tally>& tally = run_.tally();
    if (!tally) {
      return "Replaying it...";
    }
    if (run_.recording().mover != play::Mover::solver || tally->outcome != Outcome::won) {
      return in_words(*tally);
    }
    return run_.is_fast() ? "This cave can be won, though perhaps not at a person's pace."
                          : "This cave can be won.";
  }

  // The course decides by the mover whether there is a ghost.
  void start(play::Mover mover) {
    if (const std::optional<play::Tally>& tally = run_.tally()) {
      play::Recording sent = run_.recording();
      sent.mover = mover;
      context_.requests.start(
          context_.courses.race(std::move(sent), *tally, today_on(context_.platform)));
    }
  }

  ScreenContext& context_;
  ReplayedRun run_;
};

}  // namespace

ScreenPointer received(ScreenContext& context, play::Recording recording) {
  return std::make_unique<Received>(context, std::move(recording));
}

void edit_cave(Requests& requests, std::string_view file, Place place) {
  if (const auto error = edit_file(requests, file, place)) {
    requests.tell("That cannot be edited", error->message);
  }
}

ScreenPointer enter_code(ScreenContext& context) {
  const ScreenFacts facts{.name = "open-code", .focus_on_first = true};
  return screen_of(facts, [&context, typed = std::string()](MenuBuilder& menu) mutable {
    menu.title("Open a code");
    menu.say("Paste the code or the link that a friend sent.");
    // One byte more than the limit, so that too long a link is refused as that.
    menu.text("code", "Code", typed, limits::link_bytes + 1);
    if (context.preferences.features().drawn_menus && menu.button("paste", "Paste")) {
      typed = context.platform.copied_text();
    }
    if (menu.action("file", "Open a file")) {
      ask_for_file(context);
    }
    if (menu.action("open", "Open", {.primary = true})) {
      context.requests.add(OpenTyped{typed});
    }
    back_button(menu, context.requests);
  });
}

}  // namespace rockfall::app::screens
