// Sharing caves as links, and opening the links of others.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/links/challenge.hpp"
#include "app/menus/menu_builder.hpp"

namespace rockfall::app {

class Session;

// What the screens about links are showing.
struct Links {
  // Notes each win, and replays a slice of the run that was received.
  void work(Session& session);
  [[nodiscard]] bool busy() const { return received && !received->known(); }

  play::Recording outgoing;
  Picture outgoing_picture;
  bool with_run = true;
  bool copied = false;
  // A win moves on by itself, and can still be shared from the next cave.
  std::optional<play::Recording> last_win;
  std::string typed;
  std::optional<Challenge> received;
  Picture received_picture;
};

// Opens the screen that shares this cave. Its moves may be a run, a proof or none.
void share(Session& session, play::Recording recording);
// Shares the cave on the screen, with the attempt so far.
void share_button(MenuBuilder& menu, Session& session);

// Does what the part of a link after its `#` asks for, or says why it cannot.
void follow_link(Session& session, std::string_view fragment);
// Opens the screen about the cave in a code or a link.
std::optional<Error> open_code(Session& session, std::string_view text);
void show_received(Session& session, play::Recording recording);
void tell_of_bad_link(Session& session, const Error& error);

}  // namespace rockfall::app
