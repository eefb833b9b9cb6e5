// Sharing a cave, entering a code, and the cave that came in one.
#include "app/courses/shared_course.hpp"
#include "app/courses/viewer.hpp"
#include "app/editing/opening.hpp"
#include "app/files.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "cave/limits.hpp"
#include "editor/draft.hpp"
#include "format/code.hpp"

namespace rockfall::app::screens {
namespace {

std::string name_of(const play::Recording& recording) {
  return recording.cave.name().empty() ? "Unnamed cave" : recording.cave.name();
}

enum class Means : std::uint8_t { clipboard, file };

void send(Session& session, const std::string& address, Means means) {
  const bool as_file = means == Means::file;
  Links& links = session.links();
  const play::Recording& outgoing = links.outgoing;
  const format::Shared sent{outgoing.cave, links.with_run ? outgoing.moves : Moves{},
                            outgoing.number, links.with_run && outgoing.assisted};
  const Result<std::string> code = format::write_code(sent);
  if (!code && as_file) {
    offer_file(session, "rockfall-cave.bd", format::as_cave_file(sent));
  } else if (!code) {
    session.tell("Send it as a file", "This cannot be copied: " + code.error().message + ".");
  } else if (const std::string text = address.empty() ? *code : address + "#" + *code; as_file) {
    offer_file(session, "rockfall-cave.txt", text + "\n");
  } else if (session.platform().copy_text(text)) {
    links.copied = true;
    session.platform().announce("Copied");
  } else {
    show_uncopied(session, text);
  }
}

void run_share(MenuBuilder& menu, Session& session) {
  Links& links = session.links();
  const std::string address = session.platform().address();
  const std::string kind = address.empty() ? "code" : "link";
  const std::string advice =
      address.empty() ? "A friend pastes it into Rockfall." : "It holds the whole cave.";
  menu.title("Share");
  menu.say(links.copied ? "Copied. Send it in any chat." : advice, name_of(links.outgoing),
           links.outgoing_picture);
  if (menu.button("copy", "Copy the " + kind, {.primary = true})) {
    send(session, address, Means::clipboard);
  }
  if (!links.outgoing.moves.empty()) {
    if (menu.toggle("run", "With the run, to race", links.with_run)) {
      links.copied = false;
    }
  } else if (links.last_win &&
             menu.button("last-win", "Share your last win", {.note = name_of(*links.last_win)})) {
    session.menus().close();
    app::share(session, *links.last_win);
  }
  if (menu.button("file", "Save as a file", {.compact = true})) {
    send(session, address, Means::file);
  }
  back_button(menu, session, {.compact = true});
}

void run_enter_code(MenuBuilder& menu, Session& session) {
  std::string& typed = session.links().typed;
  menu.title("Open a code");
  menu.say("Paste the code or the link that a friend sent.");
  // One byte more than the limit, so that too long a link is refused as that.
  menu.text("code", "Code", typed, limits::link_bytes + 1);
  if (session.features().drawn_menus && menu.button("paste", "Paste")) {
    typed = session.platform().copied_text();
  }
  if (menu.button("open", "Open", {.primary = true})) {
    if (const auto error = open_code(session, typed)) {
      tell_of_bad_link(session, *error);
    } else {
      typed.clear();
    }
  }
  if (menu.button("file", "Open a file", {.compact = true})) {
    ask_for_file(session);
  }
  back_button(menu, session, {.compact = true});
}

const Screen enter_code{"open-code", run_enter_code};

void watch(Session& session, const play::Recording& sent) {
  const auto go_back = [sent](Session& later) {
    later.show_title();
    show_received(later, sent);
  };
  session.start(std::make_unique<Viewer>(session, Showing{sent, go_back}));
}

void run_shared(MenuBuilder& menu, Session& session) {
  const Challenge& theirs = *session.links().received;
  const Picture& picture = session.links().received_picture;
  menu.title(name_of(theirs.recording()));
  if (!theirs.has_run()) {
    menu.say("A friend sent you this cave.", {}, picture);
  } else {
    menu.say(theirs.known() ? theirs.result() : "Replaying it...", "Your friend's run", picture);
  }
  if (menu.button("race", theirs.has_run() ? "Race their ghost" : "Play", {.primary = true}) &&
      theirs.known()) {
    session.start(std::make_unique<SharedCourse>(session, theirs));
  }
  if (theirs.has_run() && menu.button("watch", "Watch the run", {.compact = true})) {
    watch(session, theirs.recording());
  }
  if (menu.button("edit", "Edit this cave", {.compact = true})) {
    open_editor(session, editor::Draft::of(theirs.recording().cave));
  }
  if (menu.button("back", "Not now", {.compact = true})) {
    session.menus().close();
  }
}

}  // namespace

void open_code_button(MenuBuilder& menu, Session& session) {
  if (menu.button("code", "Open a code", {.compact = true})) {
    session.menus().open(enter_code);
    session.menus().focus(0);
  }
}

const Screen share{"share", run_share};
const Screen shared{"shared", run_shared};

}  // namespace rockfall::app::screens
