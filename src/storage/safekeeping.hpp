// A browser may erase what a site has stored. Once the player has something to lose, this asks it
// not to, and decides when to tell the player how to be safe.
#pragma once

#include "storage/drafts.hpp"
#include "storage/library.hpp"
#include "storage/save_keeper.hpp"

namespace rockfall::app {

class Safekeeping {
 public:
  Safekeeping(Platform& platform, SaveKeeper& saves, const Drafts& drafts, Library& library)
      : platform_(platform), saves_(saves), drafts_(drafts), library_(library) {}

  // Call this only while no cave is running, since a browser may put a question to the player.
  void ask_browser();
  // Whether a menu is to give the advice. That is so once in the life of a save: from the first
  // call that finds something to lose, until `end_advice`.
  bool advises(const System& system);
  // The player has gone back to playing.
  void end_advice() { advising_ = false; }

 private:
  bool has_something_to_lose();

  Platform& platform_;
  SaveKeeper& saves_;
  const Drafts& drafts_;
  Library& library_;
  bool asked_ = false;
  bool advising_ = false;
};

}  // namespace rockfall::app
