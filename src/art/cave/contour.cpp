#include "art/cave/contour.hpp"

namespace rockfall::art {
namespace {

constexpr float tunnel_rounding = 0.4F;
constexpr float earth_rounding = 0.24F;

// The clearance from a rounded corner. `arm` leads from the centre of its arc to the place.
Clearance outside_arc(Vec arm, float radius) {
  const float reach = length(arm) + 1e-6F;
  return {reach - radius, arm * (1 / reach)};
}

Clearance from_corner_beside(Vec place, float radius) {
  return outside_arc({place.x + radius, std::min(place.y - radius, 0.0F)}, radius);
}

Clearance from_corner_stacked(Vec place, float radius) {
  return outside_arc({std::min(place.x - radius, 0.0F), place.y + radius}, radius);
}

Clearance nearer(const Clearance& a, const Clearance& b) {
  return a.distance < b.distance ? a : b;
}

Clearance inside_corner(Vec place, float radius) {
  if (place.x >= radius || place.y >= radius) {
    return nearer({place.x, {1, 0}}, {place.y, {0, 1}});
  }
  const Clearance arc = outside_arc(Vec{radius, radius} - place, radius);
  return {-arc.distance, arc.away};
}

}  // namespace

Contour Contour::of_earth(const Corner& corner) {
  const bool in_earth = corner.own == Ground::earth;
  const auto alike = [&](Ground other) {
    return is_soft(other) && (other == Ground::earth) == in_earth;
  };
  const auto unlike = [&](Ground other) { return is_soft(other) && !alike(other); };
  const float own_radius = in_earth ? earth_rounding : tunnel_rounding;
  const float other_radius = in_earth ? tunnel_rounding : earth_rounding;
  if (unlike(corner.beside) && unlike(corner.stacked)) {
    const bool bridged = in_earth && alike(corner.diagonal);
    return bridged ? Contour(Form::bridge, other_radius) : Contour(Form::own_corner, own_radius);
  }
  if (unlike(corner.beside)) {
    const bool ends = alike(corner.stacked) && alike(corner.diagonal);
    return {ends ? Form::corner_beside : Form::upright, other_radius};
  }
  if (unlike(corner.stacked)) {
    const bool ends = alike(corner.beside) && alike(corner.diagonal);
    return {ends ? Form::corner_stacked : Form::level, other_radius};
  }
  const bool juts = unlike(corner.diagonal) && alike(corner.beside) && alike(corner.stacked);
  return {juts ? Form::corner_diagonal : Form::none, other_radius};
}

Contour Contour::of_masonry(const Corner& corner) {
  if (!is_soft(corner.beside)) {
    return {is_soft(corner.stacked) ? Form::upright : Form::own_corner, 0};
  }
  if (!is_soft(corner.stacked)) {
    return {Form::level, 0};
  }
  return {is_soft(corner.diagonal) ? Form::none : Form::corner_diagonal, 0};
}

Clearance Contour::clearance(Vec place) const {
  switch (form_) {
    case Form::upright:
      return {place.x, {1, 0}};
    case Form::level:
      return {place.y, {0, 1}};
    case Form::own_corner:
      return inside_corner(place, radius_);
    case Form::corner_beside:
      return from_corner_beside(place, radius_);
    case Form::corner_stacked:
      return from_corner_stacked(place, radius_);
    case Form::corner_diagonal:
      return outside_arc(place + Vec{radius_, radius_}, radius_);
    case Form::bridge:
      return nearer(from_corner_beside(place, radius_), from_corner_stacked(place, radius_));
    case Form::none:
      break;
  }
  return {};
}

}  // namespace rockfall::art
