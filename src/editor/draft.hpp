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
#include "cave/any_cave.hpp"
#include "cave/command.hpp"
#include "editor/field.hpp"
#include "editor/sheet.hpp"

namespace rockfall::format {
struct CaveEntry;
struct Section;
}  // namespace rockfall::format

namespace rockfall::editor {

// A replay that won its cave once. Only playing it tells whether it still does.
struct KeptWin {
  AnyCave cave;  // As it is now, with the run's seed.
  Moves moves;
  bool by_author = false;  // Or else it is the solver's.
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
  // "Cave 3" if it has none.
  [[nodiscard]] std::string name_of(int index) const;
  // The new cave follows the current one, and is selected.
  void add_cave(Ruleset ruleset);
  void duplicate_cave();
  void move_cave(int by);
  // The last cave stays.
  void delete_cave();

  [[nodiscard]] Ruleset ruleset() const;
  // From classic to our own rules, it keeps the present level, and the nearest of our cells.
  void set_ruleset(Ruleset ruleset);
  // Whether that would lose an element, or what tells the five levels apart. Ask first.
  [[nodiscard]] bool needs_classic_rules() const;
  [[nodiscard]] int level() const { return level_; }
  void set_level(int level);

  // As the cave starts, even with no miner. Empty if the cave is one that we cannot play.
  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  // For drawing any sheet, such as one with a stroke under way.
  [[nodiscard]] View view_of(const Sheet& sheet) const;
  // `after` may have another size. Under our own rules, a new miner replaces the old one.
  void paint(const Sheet& after);
  // Whether painting it would make one map of a cave whose levels differ. Ask first.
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

  // At the present level. The error says why it cannot be played.
  [[nodiscard]] Result<AnyCave> cave(int index) const;
  // Keeps the author's win of the current cave, in place of the one before at its level.
  void keep_win(const AnyCave& played, const Moves& moves);
  // Keeps the solver's win in place of its last, unless the cave has those moves already.
  void keep_proof(const Moves& moves);
  // Of the current cave, the likeliest first.
  [[nodiscard]] std::vector<KeptWin> kept_wins() const;

 private:
  struct File;
  // The stretch of the text that a change replaced, and the cave that was selected.
  struct Change {
    std::size_t at = 0;
    std::string other_text;
    std::size_t length = 0;
    int other_cave = 0;
    int cave = 0;
    bool joined = false;  // To the change before it.
  };

  Draft() = default;
  [[nodiscard]] const format::CaveEntry& entry() const;
  [[nodiscard]] format::Section tree() const;
  std::optional<Error> load(std::string text, int cave);
  void commit(const format::Section& root, int cave);
  void keep_replay(format::Section replay);
  void exchange(Change& change);
  void refresh();

  std::shared_ptr<const File> file_;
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
