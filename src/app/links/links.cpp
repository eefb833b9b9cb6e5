#include "app/links/links.hpp"

#include <algorithm>
#include <utility>

#include "app/courses/daily_course.hpp"
#include "app/courses/kinds.hpp"
#include "app/editing/opening.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "art/cave/picture.hpp"
#include "format/code.hpp"

namespace rockfall::app {
namespace {

// Small enough to leave a phone room for the buttons below it.
Picture picture_of(const play::Recording& recording, Session& session) {
  constexpr Size room{280, 160};  // CSS pixels.
  const View view = play::Game(recording.cave).view();
  const auto fit = [&](int length, int cells) {
    return static_cast<int>(static_cast<float>(length) * session.appearance().pixel_ratio) / cells;
  };
  const int cell =
      std::min(fit(room.width, view.tiles.width()), fit(room.height, view.tiles.height()));
  return std::make_shared<art::Image>(art::picture_of(view, std::max(cell, 1), recording.number,
                                                      session.appearance().high_contrast));
}

}  // namespace

void Links::work(Session& session) {
  if (const Playing* playing = session.playing()) {
    const play::Attempt& attempt = playing->run().attempt();
    if (attempt.outcome() == Outcome::won && (!last_win || last_win->moves != attempt.moves())) {
      last_win = play::recording_of(playing->run());
    }
  }
  if (busy()) {
    received->work();
    if (received->known()) {
      session.menus().refresh();
    }
  }
}

void share(Session& session, play::Recording recording) {
  Links& links = session.links();
  links.outgoing_picture = picture_of(recording, session);
  links.outgoing = std::move(recording);
  links.with_run = true;
  links.copied = false;
  session.pause();
  session.menus().open(screens::share);
}

void share_button(MenuBuilder& menu, Session& session) {
  if (menu.button("share", "Share", {.compact = true})) {
    share(session, play::recording_of(session.playing()->run()));
  }
}

void follow_link(Session& session, std::string_view fragment) {
  // With its date, so that tomorrow the same link does not resume today's cave.
  const std::string link =
      fragment == "daily" ? std::string(DailyCourse::address_prefix) + name_of_day(session.today())
                          : std::string(fragment);
  if (arrive_in_editor(session, fragment) || session.runs().arrive(link) || link.empty()) {
    return;
  }
  if (format::has_code(link)) {
    if (const auto error = open_code(session, link)) {
      tell_of_bad_link(session, *error);
    }
  } else if (auto course = course_linked(session, link)) {
    session.start(std::move(*course));
    session.runs().note_link(link);
  } else {
    session.tell("That link cannot be opened", course.error().message);
  }
}

std::optional<Error> open_code(Session& session, std::string_view text) {
  Result<format::Shared> shared = format::read_code(text);
  if (!shared) {
    return shared.error();
  }
  show_received(session, {std::move(shared->cave), std::move(shared->moves), shared->number,
                          shared->assisted});
  return std::nullopt;
}

void show_received(Session& session, play::Recording recording) {
  Links& links = session.links();
  links.received_picture = picture_of(recording, session);
  links.received.emplace(std::move(recording));
  // Enough for any usual run, whose result is then there from the start.
  constexpr int first_slices = 8;
  for (int slice = 0; slice < first_slices && links.busy(); ++slice) {
    links.received->work();
  }
  session.pause();
  for (const Screen* outdated : {&screens::notice, &screens::shared}) {
    if (const Menu* menu = session.menus().menu(); menu != nullptr && menu->id == outdated->name) {
      session.menus().close();
    }
  }
  session.menus().open(screens::shared);
}

void tell_of_bad_link(Session& session, const Error& error) {
  std::string sentence = error.message + ".";
  if (sentence.front() >= 'a' && sentence.front() <= 'z') {
    sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
  }
  session.tell("That link cannot be opened", sentence);
}

}  // namespace rockfall::app
