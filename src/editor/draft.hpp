// A file of caves being edited. It is kept as its BDCFF tree, so that saving loses nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "cave/any/any_cave.hpp"
#include "cave/command.hpp"
#include "editor/cave_kind.hpp"
#include "editor/field.hpp"
#include "editor/sheet.hpp"

namespace rockfall::play {
class Game;
}  // namespace rockfall::play

namespace rockfall::editor {

// A replay that won its cave once. Only playing it tells whether it still does.
struct KeptWin {
  AnyCave cave;  // As it is now, but with the replay's seed.
  Moves moves;
  bool by_author = false;  // Otherwise the win is the solver's.
};

// Caves count from 0, and levels from 1. A change is one step of undo, unless it changes nothing
// or would take the file past a limit.
class Draft {
 public:
  static Draft blank(Ruleset ruleset);
  static Draft of(const AnyCave& cave);
  static Result<Draft> open(std::string_view bytes, int cave = 0);

  [[nodiscard]] const std::string& text() const;
  // Changes with every edit, undo, and choice of cave or level.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] int cave_count() const;
  [[nodiscard]] int current() const { return current_; }
  void select(int index);
  // A cave with no name is called by its number, as in "Cave 3".
  [[nodiscard]] std::string name_of(int index) const;
  // The new cave follows the current one, and is selected.
  void add_cave(Ruleset ruleset);
  void duplicate_cave();
  void move_cave(int by);
  // Does nothing if there is only one cave.
  void delete_cave();

  [[nodiscard]] Ruleset ruleset() const;
  [[nodiscard]] const CaveKind& kind() const { return kind_of(ruleset()); }
  // A cave that leaves the classic rules keeps only the present level, and each of its cells
  // becomes the nearest that the new rules have.
  void set_ruleset(Ruleset wanted);
  // Whether that would lose an element, or a difference between levels. If so, ask the author
  // first.
  [[nodiscard]] bool needs_classic_rules() const;
  [[nodiscard]] int level() const { return level_; }
  // How many levels the file gives the current cave.
  [[nodiscard]] int level_count() const;
  void set_level(int level);

  // The current cave as it starts, even if it has no miner. It is empty if the cave holds something
  // that no brush stands for.
  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  // A view from which to draw any sheet, such as one with a stroke under way.
  [[nodiscard]] View view_of(const Sheet& sheet) const;
  // `after` may have another size. Under our own rules, a new miner replaces the old one.
  void paint(const Sheet& after);
  // Whether painting it would replace the drawing commands, and so give every level the same map.
  // If so, ask the author first.
  [[nodiscard]] bool would_flatten(const Sheet& after) const;

  // A setting that has a value for each level shows the present level's. Setting it changes all
  // five if they agree and the level is 1, and otherwise the present one.
  [[nodiscard]] std::vector<Field> fields() const;
  // A number is brought within its range, and a value that the field cannot have is ignored.
  // "Width" and "Height" paint a `resized` sheet.
  void set_field(std::string_view key, std::string_view value);
  // Makes the last two changes one step of undo.
  void join_last_changes();

  // The limit that a change would have passed, if one was dropped since the last call.
  std::optional<Error> take_refusal() { return std::exchange(refusal_, std::nullopt); }

  bool undo();
  bool redo();
  [[nodiscard]] bool can_undo() const { return done_ > 0; }
  [[nodiscard]] bool can_redo() const { return done_ < history_.size(); }

  // The cave at the present level. An error says why it cannot be played.
  [[nodiscard]] Result<AnyCave> cave(int index) const;
  // What `check` would list for the current cave, such as the lines that are ignored, as sentences.
  // This builds a start grid of its own, so it is for a menu and not for every frame.
  [[nodiscard]] std::vector<std::string> problems() const;
  // A game at its first step. Building a start grid can be slow, and one stroke needs the same grid
  // several times, so the last is remembered. The reference lasts until the draft is next used.
  [[nodiscard]] const play::Game& start_of(const AnyCave& cave) const;
  // Keeps the author's win of the current cave, in place of the one before at its level.
  void keep_win(const AnyCave& played, const Moves& moves);
  // The same for the solver's win at the present level, unless the cave has those moves already.
  void keep_proof(const Moves& moves);
  // The wins that are kept with the current cave, for the present level.
  [[nodiscard]] std::vector<KeptWin> kept_wins() const;

 private:
  struct File;
  struct Start;
  // The stretch of the text that a change replaced, and the cave that was selected.
  struct Change {
    std::size_t at = 0;
    std::string other_text;
    std::size_t length = 0;
    int other_cave = 0;
    int cave = 0;
    bool joined = false;  // It is one step of undo with the change before it.
  };

  Draft() = default;
  [[nodiscard]] const format::CaveEntry& entry() const;
  [[nodiscard]] format::Section tree() const;
  std::optional<Error> load(std::string text, int cave);
  void commit(const format::Section& root, int cave);
  [[nodiscard]] bool commands_can_draw(const Sheet& after) const;
  void keep_replay(format::Section replay);
  void exchange(Change& change);
  void refresh();

  std::shared_ptr<const File> file_;
  mutable std::shared_ptr<const Start> last_start_;
  int current_ = 0;
  int level_ = 1;
  Sheet sheet_;
  View blank_view_;  // All of a view but its tiles.
  std::vector<Change> history_;
  std::size_t done_ = 0;
  std::uint64_t revision_ = 0;
  std::optional<Error> refusal_;
};

}  // namespace rockfall::editor
