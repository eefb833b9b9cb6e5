// Following links: those in the page's address, and those that are typed or pasted.
#include <utility>

#include "app/navigator.hpp"
#include "format/code.hpp"
#include "format/document.hpp"
#include "format/link.hpp"
#include "format/text.hpp"
#include "play/sharing.hpp"

namespace rockfall::app {
namespace {

constexpr std::string_view new_cave_prefix = "editor/";

Notice bad_link(const Error& error) {
  std::string sentence = error.message + (error.message.ends_with('.') ? "" : ".");
  if (sentence.front() >= 'a' && sentence.front() <= 'z') {
    sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
  }
  return {"That link cannot be opened", sentence};
}

// Without what a chat or a sentence has put round it.
std::string link_in(std::string_view text, Day today) {
  const std::string link = format::address_in(text).value_or(std::string(text));
  // With its date, so that tomorrow the same link does not resume today's cave.
  return link == "daily" ? std::string(daily_link_prefix) + name_of_day(today) : link;
}

Result<ScreenPointer> screen_for(ScreenContext& context, format::Shared sent) {
  if (!sent.whole_set) {
    return screens::received(context, play::recording_in(std::move(sent)));
  }
  const Result<SetFile> file = read_set("Shared set", sent.file);
  if (!file) {
    return file.error();
  }
  return screens::received_set(context, file->set);
}

}  // namespace

void Navigator::follow_address(std::string_view fragment) {
  const std::string link = link_in(fragment, today_on(screens_.platform));
  const std::optional<std::string> earlier = std::exchange(address_, link);
  if (earlier && link != *earlier && link == activity_link_) {
    close_received_cave();  // The player has come back before taking up that link's cave.
  } else if (link != earlier && resume_what_was_open(!earlier)) {
    return;
  } else if (format::has_code(link)) {
    open_code(link);
  } else if (!link.empty()) {
    open_address(link, Cause::link);
  } else if (earlier && link != *earlier) {
    show_title(Cause::link);
  }
}

void Navigator::apply(const OpenTyped& typed) {
  if (format::address_in(typed.text)) {
    open_address(link_in(typed.text, today_on(screens_.platform)), Cause::player);
  } else {
    open_code(typed.text);
  }
}

// A game that is opened with no link goes back to whatever it was closed in. Otherwise a link
// leads back only to the draft or the run that was begun under it.
bool Navigator::resume_what_was_open(bool on_starting) {
  const std::string link = address_.value_or("");
  const bool any = on_starting && link.empty();
  const auto draft_link = any || (on_starting && link == "editor")
                              ? std::nullopt
                              : std::optional<std::string_view>(link);
  if (const std::optional<KeptDraft> draft = screens_.storage.drafts.left_open(draft_link)) {
    reopen(draft->document, Cause::link);
    return true;
  }
  const std::string checksum = link.empty() ? "" : format::checksum_of(link);
  for (KeptRun& kept : unfinished_runs(screens_.storage.documents)) {
    if (!screens_.courses.at(kept.bookmark)) {
      continue;
    }
    if (!kept.left && (any || kept.link == checksum)) {
      resume(std::move(kept), Cause::link);
      return true;
    }
    if (any) {
      break;  // The player left the last run, and so wants the title.
    }
  }
  return false;
}

void Navigator::open_address(std::string_view link, Cause cause) {
  if (link == "editor" || link == "campaign") {
    show_title(cause);
    apply(link == "editor" ? screens::editor_home(screens_) : screens::campaign_map(screens_));
  } else if (link.starts_with(new_cave_prefix)) {
    open_new_cave(link, cause);
  } else if (auto course = screens_.courses.linked(link, today_on(screens_.platform))) {
    start(std::move(*course), cause);
  } else {
    apply(bad_link(course.error()));
  }
}

void Navigator::open_new_cave(std::string_view link, Cause cause) {
  using enum editor::Ruleset;
  for (const auto& [name, ruleset] :
       {std::pair("dash", dash), std::pair("rockfall", rockfall), std::pair("classic", classic)}) {
    if (link.substr(new_cave_prefix.size()) == name) {
      begin_draft(editor::Draft::blank(ruleset), cause);
      return;
    }
  }
  apply(bad_link({"The link ends in " + format::in_quotes(link) +
                  ", but should end in #editor/dash, #editor/rockfall or #editor/classic."}));
}

void Navigator::open_code(std::string_view text) {
  Result<format::Shared> sent = format::read_code(text);
  Result<ScreenPointer> screen = sent ? screen_for(screens_, std::move(*sent)) : sent.error();
  if (!screen) {
    apply(bad_link(screen.error()));
    return;
  }
  close_received_cave();
  pause();
  apply(std::move(*screen));
}

void Navigator::close_received_cave() {
  if (stack_.top_as<Watch>() != nullptr && !stack_.top_as<Watch>()->of_player()) {
    leave_activity();
  }
  for (const std::string_view outdated :
       {std::string_view("notice"), screens::received_name, screens::received_set_name}) {
    if (stack_.menus().shows(outdated)) {
      stack_.menus().close();
    }
  }
}

}  // namespace rockfall::app
