// What is on screen: activities one over another, each with the menus that are open over it.
#pragma once

#include <memory>
#include <utility>
#include <variant>
#include <vector>

#include "activities/edit.hpp"
#include "activities/play.hpp"
#include "activities/title.hpp"
#include "activities/watch.hpp"
#include "menus/menu_stack.hpp"

namespace rockfall::app {

class ActivityStack {
 public:
  template <typename Kind, typename... Arguments>
  Kind& push(Arguments&&... arguments) {
    entries_.push_back(
        std::make_unique<Entry>(std::in_place_type<Kind>, std::forward<Arguments>(arguments)...));
    return *top_as<Kind>();
  }
  void pop() { entries_.pop_back(); }
  [[nodiscard]] std::size_t size() const { return entries_.size(); }

  // The rest need an activity.
  [[nodiscard]] Activity& top() const {
    return std::visit([](Activity& activity) -> Activity& { return activity; },
                      entries_.back()->activity);
  }
  [[nodiscard]] MenuStack& menus() const { return entries_.back()->menus; }
  [[nodiscard]] const Menu* menu() const { return menus().menu(); }

  // Null unless the top activity is of this kind.
  template <typename Kind>
  [[nodiscard]] Kind* top_as() const {
    return std::get_if<Kind>(&entries_.back()->activity);
  }
  // The same, but also null while a menu is open over it.
  template <typename Kind>
  [[nodiscard]] Kind* in_front() const {
    return menu() == nullptr ? top_as<Kind>() : nullptr;
  }
  // The one of this kind at any depth, or null.
  template <typename Kind>
  [[nodiscard]] Kind* find() const {
    for (const std::unique_ptr<Entry>& entry : entries_) {
      if (Kind* found = std::get_if<Kind>(&entry->activity)) {
        return found;
      }
    }
    return nullptr;
  }

 private:
  struct Entry {
    template <typename Kind, typename... Arguments>
    explicit Entry(std::in_place_type_t<Kind> kind, Arguments&&... arguments)
        : activity(kind, std::forward<Arguments>(arguments)...) {}

    std::variant<Title, Play, Watch, Edit> activity;
    MenuStack menus;  // Its screens may refer to the activity, and are destroyed before it.
  };

  std::vector<std::unique_ptr<Entry>> entries_;
};

}  // namespace rockfall::app
