// A file of caves being edited. It is kept as its BDCFF tree, so that saving loses nothing.
#pragma once

#include <algorithm>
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
#include "editor/goal_search.hpp"
#include "editor/history.hpp"
#include "editor/tools.hpp"
#include "format/encoding.hpp"

namespace rockfall::play {
class Game;
}  // namespace rockfall::play

namespace rockfall::editor {

// Caves count from 0, and levels from 1. A change is one step of undo, unless it changes nothing
// or would take the file past a limit.
class Draft {
  struct File;

 public:
  // The file as it was at some time.
  using Version = std::shared_ptr<const File>;

  static Draft blank(Ruleset ruleset);
  static Draft of(const AnyCave& cave);
  static Result<Draft> open(std::string_view bytes, int cave = 0);

  // Its lines end with line feeds, whatever those of the file that was opened ended with.
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] format::LineEnd line_end() const { return line_end_; }
  void set_line_end(format::LineEnd line_end) { line_end_ = line_end; }
  [[nodiscard]] Version version() const { return file_; }
  [[nodiscard]] format::Section tree() const;
  [[nodiscard]] const format::CaveEntry& entry(int index) const;
  // Changes with every edit, undo, and choice of cave or levels.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] int cave_count() const;
  [[nodiscard]] int current() const { return current_; }
  void select(int index);
  // A copy with that cave selected, and nothing to undo.
  [[nodiscard]] Draft selecting(int index) const;
  // The set's name, or else that of its first cave.
  [[nodiscard]] std::string title() const;
  // A cave with no name is called by its number, as in "Cave 3".
  [[nodiscard]] std::string name_of(int index) const;
  // The new cave follows the current one, is selected, and has a name that no other has. It has
  // the size of the current one, unless that is unusual.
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
  // The same, unless a later level is in view, as a link or a replay may ask.
  [[nodiscard]] int last_level() const { return std::max(level_, level_count()); }
  void set_level(int level);
  // Whether the current cave has levels to choose between.
  [[nodiscard]] bool has_levels() const { return kind().facts().has_levels && last_level() > 1; }
  // Whether strokes and settings change only the present level. Otherwise they change every level.
  [[nodiscard]] bool edits_one_level() const { return one_level_ && has_levels(); }
  [[nodiscard]] bool edits_all_levels() const { return !one_level_ && has_levels(); }
  void edit_one_level(bool one);
  // Whether what suits one level may not suit another.
  [[nodiscard]] bool levels_differ() const;

  // The current cave as it starts, even if it has no miner. It is empty if the cave holds something
  // that no brush stands for.
  [[nodiscard]] const Sheet& sheet() const { return sheet_; }
  // The same at each level, if all are being edited and they may differ. Otherwise empty.
  [[nodiscard]] std::vector<Sheet> sheet_by_level() const;
  // A view from which to draw any sheet, such as one with a stroke under way.
  [[nodiscard]] View view_of(const Sheet& sheet) const;
  // Under our own rules, a new miner replaces the old one. With `over`, this alters that version
  // of the file, and so replaces the changes since. It returns false, and does nothing, if the
  // result can be written only as a map that every level would share.
  bool paint(const Alteration& alteration, const Version& over = {});
  // Gives every level this map, which may have another size.
  void set_map(const Sheet& sheet);
  // Whether `set_map` would replace drawing commands. If so, ask the author first.
  [[nodiscard]] bool is_drawn() const;

  // A setting that has a value for each level shows the present level's.
  [[nodiscard]] std::vector<Field> fields() const;
  // A number is brought within its range, and a value that the field cannot have is ignored.
  // "Width" and "Height" give the cave a `resized` map.
  void set_field(std::string_view key, std::string_view value);
  // Sets both goals, and keeps the wins that meet them.
  void set_goals(const ProvenGoals& goals);
  // Makes the last two changes one step of undo.
  void join_last_changes() { history_.join_last(); }

  // The limit that a change would have passed, if one was dropped since the last call.
  std::optional<Error> take_refusal() { return std::exchange(refusal_, std::nullopt); }

  bool undo();
  bool redo();
  [[nodiscard]] const History& history() const { return history_; }
  // It must be one that led to this text.
  void set_history(History history) { history_ = std::move(history); }
  [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
  [[nodiscard]] bool can_redo() const { return history_.can_redo(); }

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

 private:
  struct Start;

  Draft() = default;
  [[nodiscard]] const format::CaveEntry& entry() const { return entry(current_); }
  [[nodiscard]] std::string unused_name(const std::string& wanted) const;
  std::optional<Error> load(std::string text, int cave);
  void commit(const format::Section& root, int cave);
  // The same for a change in how the current cave plays.
  void commit_play(format::Section& root);
  void restore(Snapshot snapshot);
  void refresh();

  void set_description(const Field& field);
  void set_setting(const Field& field);

  [[nodiscard]] Sheet sheet_at(const format::CaveEntry& cave, int level) const;
  [[nodiscard]] std::vector<int> edited_levels() const;
  bool draw_by_commands(format::Section& section, const format::CaveEntry& cave,
                        const Alteration& alteration) const;

  Version file_;
  format::LineEnd line_end_ = format::LineEnd::line_feed;
  mutable std::shared_ptr<const Start> last_start_;
  int current_ = 0;
  int level_ = 1;
  bool one_level_ = false;
  Sheet sheet_;
  Area shown_;       // The part of the sheet that is shown in play.
  View blank_view_;  // All of a view but its tiles.
  History history_;
  std::uint64_t revision_ = 0;
  std::optional<Error> refusal_;
};

}  // namespace rockfall::editor
