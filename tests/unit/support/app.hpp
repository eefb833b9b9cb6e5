// The whole game on a pretend host, for tests.
#pragma once

#include <gtest/gtest.h>

#include <climits>
#include <map>
#include <nlohmann/json.hpp>

#include "app/app.hpp"
#include "cave/command.hpp"

namespace rockfall::test {

struct MemoryPlatform : app::Platform {
  Result<std::optional<std::string>> load(std::string_view name) override {
    const auto found = stored.find(std::string(name));
    return found == stored.end() ? std::nullopt : std::optional(found->second);
  }

  std::optional<Error> store(std::string_view name, std::string_view text) override {
    std::size_t total = text.size();
    for (const auto& [other_name, other_text] : stored) {
      total += other_name != name ? other_text.size() : 0;
    }
    if (full || text.size() > largest_text || total > quota) {
      return Error{"the disk is full"};
    }
    stored[std::string(name)] = text;
    return std::nullopt;
  }

  void remove(std::string_view name) override { stored.erase(std::string(name)); }

  std::vector<std::string> stored_names() override {
    std::vector<std::string> names;
    names.reserve(stored.size());
    for (const auto& [name, text] : stored) {
      names.push_back(name);
    }
    return names;
  }

  app::Eventual use_shelf(app::ShelfTask task, std::string_view id,
                          std::string_view record) override {
    Result<std::string> answer = on_shelf(task, std::string(id), record);
    if (!answers_later) {
      return answer;
    }
    answers.push_back(std::move(answer));
    return std::nullopt;
  }

  Result<std::string> on_shelf(app::ShelfTask task, const std::string& id,
                               std::string_view record) {
    using enum app::ShelfTask;
    shelf_tasks.push_back(task);
    if (shelf_blocked ||
        ((task == store || task == store_durably) && (full || shelf.size() >= most_sets))) {
      return Error{"the shelf is full or blocked"};
    }
    std::string answer;
    if (task == remove) {
      shelf.erase(id);
    } else if (task == store || task == store_durably) {
      shelf[id] = record;
    } else {
      for (const auto& [other_id, text] : shelf) {
        if (task == list || other_id == id) {
          answer += task == fetch ? text : text.substr(0, text.find('\n') + 1);
        }
      }
    }
    return answer;
  }

  app::Eventual read_file(std::string_view path) override {
    const auto found = files.find(std::string(path));
    return found != files.end() ? Result<std::string>(found->second) : Error{"it has gone"};
  }

  Result<std::string> offer_file(std::string_view name, std::string_view bytes) override {
    offered = bytes;
    return std::string(name);
  }

  bool copy_text(std::string_view text) override {
    copied = text;
    return true;
  }
  std::string copied_text() override { return copied; }

  void forget_link() override { link_forgotten = true; }
  Day today() override { return date; }
  void announce(std::string_view text) override { announced = text; }

  std::map<std::string, std::string> stored;
  std::map<std::string, std::string> shelf;
  std::map<std::string, std::string> files;  // The player's own, by their paths.
  std::vector<app::ShelfTask> shelf_tasks;   // All that it has been given.
  bool answers_later = false;                // The shelf's answers wait, as in a browser.
  std::vector<Result<std::string>> answers;
  bool shelf_blocked = false;
  std::size_t most_sets = SIZE_MAX;
  std::string announced;
  std::string offered;
  std::string copied;
  Day date = day_of(2026, 3, 7);
  bool full = false;
  std::size_t largest_text = SIZE_MAX;
  std::size_t quota = SIZE_MAX;  // For all texts together.
  bool link_forgotten = false;
};

class Player {
 public:
  explicit Player(app::Platform& platform, std::string_view link = {}) : app(platform, {}) {
    app.resize({320, 320}, 1);
    app.open_link(link);
  }

  void tap(std::string_view key) {
    app.key(key, app::KeyPhase::down);
    app.key(key, app::KeyPhase::up);
  }

  // Presses these buttons of the menus, one after another.
  void choose(std::initializer_list<std::string> controls) {
    for (const std::string& control : controls) {
      ASSERT_NE(app.menu(), nullptr) << control;
      ASSERT_GT(std::ranges::count(app.menu()->controls, control, &app::Control::id), 0)
          << control << " in " << app.menu()->id;
      app.choose({control});
    }
  }

  // Whether the open menu says this anywhere.
  [[nodiscard]] bool sees(std::string_view words) const {
    const app::Menu menu = app.menu() != nullptr ? *app.menu() : app::Menu();
    std::string text = menu.title + "\n" + menu.subtitle;
    for (const app::Passage& passage : menu.passages) {
      text += "\n" + passage.heading + "\n" + passage.text;
    }
    for (const app::Control& control : menu.controls) {
      text += "\n" + control.label + "\n" + control.note;
    }
    return text.find(words) != std::string::npos;
  }

  // Runs frames of one step's length.
  void wait(Steps steps) {
    for (Steps step = 0; step < steps; ++step) {
      app.advance(step_length);
    }
  }

  // Starts the cave and makes the moves, each on its step, up to so many of them.
  void perform(const Moves& moves, int most_moves = INT_MAX) {
    tap("Space");
    for (const Command command : moves) {
      const Point way = offset(command.direction);
      if (way != Point{} && most_moves-- == 0) {
        return;
      }
      if (way.x != 0) {
        tap(way.x < 0 ? "ArrowLeft" : "ArrowRight");
      } else if (way.y != 0) {
        tap(way.y < 0 ? "ArrowUp" : "ArrowDown");
      }
      wait(1);
    }
  }

  // A field of `state()`.
  [[nodiscard]] nlohmann::json operator[](const char* field) const {
    return nlohmann::json::parse(app.state()).at(field);
  }

  app::App app;
};

}  // namespace rockfall::test
