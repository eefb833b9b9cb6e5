#include "art/cave/particles.hpp"

namespace rockfall::art {
namespace {

constexpr std::size_t most_particles = 220;

constexpr Burst dug_crumbs{.speck = Speck::crumb,
                           .count = 9,
                           .spread = {0.9F, 0.6F},
                           .rise = 0.45F,
                           .fall = 0.9F,
                           .life = 0.45F,
                           .first_size = 0.26F,
                           .last_size = 0.1F};
constexpr Burst dug_dust{.speck = Speck::dust,
                         .count = 3,
                         .spread = {0.4F, 0.4F},
                         .rise = 0.1F,
                         .life = 0.35F,
                         .first_size = 0.5F,
                         .last_size = 0.8F};
constexpr Burst scuff{.speck = Speck::dust,
                      .spread = {0.2F, 0.05F},
                      .rise = 0.15F,
                      .life = 0.3F,
                      .first_size = 0.2F,
                      .last_size = 0.45F};
constexpr Burst landing_dust{.speck = Speck::dust,
                             .count = 5,
                             .spread = {0.8F, 0.08F},
                             .rise = 0.15F,
                             .life = 0.5F,
                             .first_size = 0.3F,
                             .last_size = 0.7F};
constexpr Burst landing_chips{.speck = Speck::chip,
                              .count = 3,
                              .spread = {0.8F, 0.1F},
                              .rise = 0.8F,
                              .fall = 0.9F,
                              .life = 0.38F,
                              .first_size = 0.14F,
                              .last_size = 0.08F};
constexpr Burst tinkle{.speck = Speck::sparkle,
                       .count = 2,
                       .spread = {0.6F, 0.2F},
                       .rise = 0.3F,
                       .life = 0.35F,
                       .first_size = 0.4F,
                       .last_size = 0.1F};
constexpr Burst sparkles{.speck = Speck::sparkle,
                         .count = 8,
                         .spread = {1.5F, 1.3F},
                         .rise = 0.6F,
                         .fall = 0.2F,
                         .life = 0.55F,
                         .first_size = 0.75F,
                         .last_size = 0.1F};
constexpr Burst flames{.speck = Speck::flame,
                       .count = 16,
                       .spread = {1.8F, 1.8F},
                       .rise = 0.2F,
                       .life = 0.6F,
                       .first_size = 2.3F,
                       .last_size = 0.5F};
constexpr Burst smoke{.speck = Speck::dust,
                      .count = 9,
                      .spread = {1.7F, 1.7F},
                      .rise = 0.4F,
                      .life = 0.9F,
                      .first_size = 0.9F,
                      .last_size = 1.6F};
constexpr Burst shock_wave{.speck = Speck::shock, .life = 0.4F, .first_size = 1, .last_size = 5.5F};
constexpr Burst bang{.speck = Speck::burst, .life = 0.22F, .first_size = 3, .last_size = 4.8F};
constexpr Burst stars{.speck = Speck::star,
                      .count = 7,
                      .spread = {1.4F, 1},
                      .rise = 1,
                      .fall = 1.1F,
                      .life = 0.75F,
                      .first_size = 0.45F,
                      .last_size = 0.25F};
constexpr Burst fireworks{.speck = Speck::star,
                          .count = 20,
                          .spread = {4.2F, 3.4F},
                          .rise = 2.2F,
                          .fall = 2.4F,
                          .life = 1.5F,
                          .first_size = 0.8F,
                          .last_size = 0.4F};
constexpr Burst confetti{.speck = Speck::confetti,
                         .count = 26,
                         .spread = {5, 3},
                         .rise = 4.5F,
                         .fall = 5,
                         .life = 2,
                         .first_size = 0.5F,
                         .last_size = 0.35F};
constexpr Burst rocket_stars{.speck = Speck::star,
                             .count = 12,
                             .spread = {2.2F, 2.2F},
                             .fall = 0.8F,
                             .life = 1,
                             .first_size = 0.6F,
                             .last_size = 0.25F};
constexpr Burst rocket_sparkles{.speck = Speck::sparkle,
                                .count = 10,
                                .spread = {1.4F, 1.4F},
                                .fall = 0.5F,
                                .life = 0.9F,
                                .first_size = 0.9F,
                                .last_size = 0.3F};

constexpr Burst embers{.speck = Speck::flame,
                       .count = 6,
                       .spread = {0.6F, 0.3F},
                       .rise = 0.8F,
                       .fall = 0.5F,
                       .life = 0.5F,
                       .first_size = 0.7F,
                       .last_size = 0.2F};
constexpr Burst ripple{.speck = Speck::shock, .life = 0.35F, .first_size = 0.6F, .last_size = 2.2F};

constexpr float to_floor = 0.42F;
constexpr float calming_rate = 3.2F;
constexpr float widest_shake = 0.12F;

// A burst is described for gravity that pulls down, and is turned with it.
constexpr Vec under_gravity(Vec stretch, Direction gravity) {
  return turned(stretch, vec_of(offset(turned_left(gravity))));
}

constexpr bool is_liquid(Thing thing) {
  return thing == Thing::amoeba || thing == Thing::second_amoeba || thing == Thing::acid ||
         thing == Thing::water || thing == Thing::bubble;
}

}  // namespace

void Particles::note(const Event& event, Point miner, Direction gravity) {
  gravity_ = gravity;
  const Vec underfoot = vec_of(offset(fall_of(event.thing, gravity))) * to_floor;
  const Vec place = vec_of(event.at);
  switch (event.kind) {
    case EventKind::walked:
      if (is_dirt(event.thing)) {
        throw_out(dug_dust, place);
        throw_out(dug_crumbs, place);
      } else {
        throw_out(scuff, vec_of(event.from) + underfoot);
      }
      break;
    case EventKind::snapped:
      throw_out(is_dirt(event.thing) ? dug_crumbs : scuff, place);
      break;
    case EventKind::used:
    case EventKind::hatched:
      throw_out(stars, place);
      break;
    case EventKind::grew:
      throw_out(is_liquid(event.thing) ? scuff : dug_dust, place);
      break;
    case EventKind::milled:
      throw_out(landing_chips, vec_of(event.from) - underfoot);
      throw_out(tinkle, place - underfoot);
      break;
    case EventKind::seeped:
      throw_out(tinkle, place - underfoot);
      break;
    case EventKind::pushed:
      throw_out(landing_dust, vec_of(event.from) + underfoot);
      break;
    case EventKind::landed:
      land(event, miner);
      break;
    case EventKind::collected:
      throw_out(sparkles, place);
      break;
    case EventKind::blast:
      blast(place);
      break;
    case EventKind::died:
      throw_out(landing_dust, place + underfoot);
      throw_out(stars, place);
      jolt(1);
      break;
    case EventKind::won:
      celebrate(place);
      break;
    default:
      note_later_kinds(event);
  }
}

void Particles::note_later_kinds(const Event& event) {
  const Vec place = vec_of(event.at);
  switch (event.kind) {
    case EventKind::eaten:
      throw_out(is_dirt(event.thing) ? dug_crumbs : tinkle, place);
      break;
    case EventKind::cracked:
      throw_out(event.thing == Thing::bubble ? ripple : landing_chips, place);
      throw_out(event.thing == Thing::wall ? landing_dust : tinkle, place);
      break;
    case EventKind::pounded:
      throw_out(landing_chips, place - Vec{0, to_floor});
      jolt(0.25F);
      break;
    case EventKind::sank:
      throw_out(embers, place);
      break;
    case EventKind::emitted:
      throw_out(scuff, vec_of(event.from));
      break;
    case EventKind::teleported:
      for (const Point end : {event.from, event.at}) {
        throw_out(ripple, vec_of(end));
        throw_out(sparkles, vec_of(end));
      }
      break;
    case EventKind::gravity_turned:
      throw_out(shock_wave, place);
      jolt(1);
      break;
    default:
      break;
  }
}

// A chain of blasts must not strobe, so those that follow closely are only smoke.
void Particles::blast(Vec place) {
  constexpr float seconds_between_flashes = 0.4F;
  throw_out(smoke, place);
  throw_out(sparkles, place);
  if (glare_ == 0) {
    glare_ = seconds_between_flashes;
    for (const Burst* burst : {&flames, &bang, &shock_wave}) {
      throw_out(*burst, place);
    }
  }
  jolt(1);
}

void Particles::celebrate(Vec place) {
  constexpr std::array rockets{Vec{-2.6F, -2.8F}, Vec{2.4F, -3.6F}, Vec{-0.4F, -5}};
  constexpr float seconds_apart = 0.36F;
  throw_out(shock_wave, place);
  throw_out(fireworks, place);
  throw_out(confetti, place);
  float delay = 0;
  for (const Vec rocket : rockets) {
    delay += seconds_apart;
    throw_out(rocket_stars, place + rocket, delay);
    throw_out(rocket_sparkles, place + rocket, delay);
  }
}

void Particles::land(const Event& event, Point miner) {
  constexpr int felt_within = 5;
  const Vec floor = vec_of(event.at) + (vec_of(offset(fall_of(event.thing, gravity_))) * to_floor);
  if (event.thing == Thing::diamond || event.thing == Thing::flying_diamond ||
      is_dirt(event.thing)) {
    throw_out(is_dirt(event.thing) ? dug_dust : tinkle, floor);
    return;
  }
  throw_out(landing_dust, floor);
  throw_out(landing_chips, floor);
  if (distance(event.at, miner) <= felt_within) {
    jolt(event.thing == Thing::mega_boulder ? 0.7F : 0.4F);
  }
}

void Particles::throw_out(const Burst& burst, Vec place, float delay) {
  for (int i = 0; i < burst.count && particles_.size() < most_particles; ++i) {
    const Point seed{++thrown_, 0};
    const Vec way = heading((real(i) + chance(seed, 1)) / real(burst.count)) *
                    between(0.45F, 1, chance(seed, 2));
    particles_.push_back(
        {.burst = &burst,
         .start = place,
         .flight = under_gravity({way.x * burst.spread.x, (way.y * burst.spread.y) - burst.rise},
                                 gravity_),
         .scale = burst.count == 1 ? 1 : between(0.6F, 1.15F, chance(seed, 3)),
         .delay = delay});
  }
}

void Particles::advance(float seconds) {
  for (Particle& particle : particles_) {
    const float waited = std::min(particle.delay, seconds);
    particle.delay -= waited;
    particle.age += (seconds - waited) / (particle.burst->life * particle.scale);
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= 1; });
  glare_ = std::max(0.0F, glare_ - seconds);
  shake_strength_ = std::max(0.0F, shake_strength_ - (calming_rate * seconds));
}

void Particles::draw(SpritePlacer& placer) const {
  for (const Particle& particle : particles_) {
    if (particle.delay > 0) {
      continue;
    }
    const Burst& burst = *particle.burst;
    const float flown = eased_out(between(0.1F, 1, particle.age));
    const Vec fallen = under_gravity({0, burst.fall * particle.age * particle.age}, gravity_);
    placer.put_sized({paint_speck, static_cast<int>(burst.speck)},
                     particle.start + (particle.flight * flown) + fallen,
                     between(burst.first_size, burst.last_size, flown) * particle.scale,
                     ramp(1, 0.55F, particle.age),
                     burst.speck == Speck::flame ? Blend::add : Blend::normal);
  }
}

Vec Particles::shake() const {
  return Vec{0.5F * wave(3.1F * shake_strength_), wave(4.3F * shake_strength_)} *
         (widest_shake * shake_strength_);
}

}  // namespace rockfall::art
