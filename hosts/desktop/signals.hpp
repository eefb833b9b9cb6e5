// Lets Ctrl+C, `kill` and a closing terminal end the game, even one that has stopped responding.
#pragma once

namespace rockfall::desktop {

// From now on such a signal asks the game to quit, which lets it save. If the game has not noticed
// within two seconds, the process ends anyway. Files are replaced whole, so that damages none.
void catch_quit_signals();
// True if a signal has come since the last call. Asking counts as noticing it.
bool take_quit_signal();

}  // namespace rockfall::desktop
