#include "app/editing/editing.hpp"

namespace rockfall::app {

struct Editing::Parts {
  editor::Draft draft;
  editor::Judge judge;
};

Editing::Editing(Session& /*session*/, editor::Draft draft) : parts_(new Parts{std::move(draft)}) {}
Editing::~Editing() = default;
void Editing::open(editor::Draft draft) {
  parts_->draft = std::move(draft);
}
editor::Draft& Editing::draft() {
  return parts_->draft;
}
editor::Judge& Editing::judge() {
  return parts_->judge;
}
void Editing::confirm_flatten() {}
bool Editing::key(std::string_view, KeyPhase) {
  return false;
}
void Editing::button(input::PadButton, bool) {}
void Editing::move_cursor(Direction) {}
void Editing::pointer(const Pointer&) {}
void Editing::scroll(float) {}
void Editing::release_all() {}
void Editing::advance(Duration) {}
bool Editing::busy() const {
  return false;
}
void Editing::draw(art::Canvas&) {}
std::string Editing::state() {
  return "{}";
}

}  // namespace rockfall::app
