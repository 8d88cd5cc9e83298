/*
 * RANDOM_NUMBER is xoshiro256**. Each thread takes its own stream, 2**128 numbers apart. A seed is
 * scrambled as gfortran does it, so that a seeded program gives the same numbers with both.
 */
#include "descriptor/descriptor.h"
#include "descriptor/integer.h"
#include "entry/program.h"
#include "entry/system.h"
#include "memory/bytes.h"

enum { WORDS = JF_RANDOM_SEED_BYTES / sizeof(uint64_t) };

typedef struct {
  uint64_t words[WORDS];
} generator;

static const generator scrambler = {{0xbd0c5b6e50c2df49, 0xd46061cd46e1df38, 0xbb4f4d4ed6103544, 0x114a583d0756ad39}};

static pthread_mutex_t streams_mutex;
static generator next_stream;
static bool has_next_stream;

static _Thread_local generator own_stream;
static _Thread_local bool has_own_stream;

static inline uint64_t advance(generator *state) {
  uint64_t *s = state->words;
  uint64_t result = jf_rotate_left(s[1] * 5, 7) * 9;
  uint64_t shifted = s[1] << 17;
  s[2] ^= s[0];
  s[3] ^= s[1];
  s[1] ^= s[2];
  s[0] ^= s[3];
  s[2] ^= shifted;
  s[3] = jf_rotate_left(s[3], 45);
  return result;
}

static generator exclusive_or(generator a, generator b) {
  for (int i = 0; i < WORDS; i++) {
    a.words[i] ^= b.words[i];
  }
  return a;
}

static generator jumped(generator state) {
  static const uint64_t polynomial[] = {0x180ec6d33cfd0aba, 0xd5a61266f0c9392c, 0xa9582618e03fc9aa, 0x39abdc4529b1661c};
  generator sum = {{0}};
  for (int bit = 0; bit < 64 * WORDS; bit++) {
    if (polynomial[bit / 64] >> (bit % 64) & 1) {
      sum = exclusive_or(sum, state);
    }
    advance(&state);
  }
  return sum;
}

static generator unpredictable(void) {
  generator state = scrambler;
  getrandom(&state, sizeof state, 0);
  return state;
}

/* Starts this thread's stream at the seed, or without one at the next unused stream. */
__attribute__((noinline)) static void start_stream(const generator *seed) {
  pthread_mutex_lock(&streams_mutex);
  own_stream = seed ? *seed : has_next_stream ? next_stream : unpredictable();
  next_stream = jumped(own_stream);
  has_own_stream = has_next_stream = true;
  pthread_mutex_unlock(&streams_mutex);
}

static inline generator *stream(void) {
  if (!has_own_stream) {
    start_stream(NULL);
  }
  return &own_stream;
}

static inline float next_real4(generator *state) {
  return (float)(int32_t)(advance(state) >> 40) * 0x1p-24f;
}

static inline double next_real8(generator *state) {
  return (double)(int64_t)(advance(state) >> 11) * 0x1p-53;
}

static long double next_real10(generator *state) {
  return (long double)advance(state) * 0x1p-64L;
}

static jf_float128 next_real16(generator *state) {
  jf_float128 high = (jf_float128)advance(state) * 0x1p-64;
  return high + (jf_float128)(advance(state) >> 15) * 0x1p-113;
}

float jf_random_real4(void) {
  return next_real4(stream());
}

double jf_random_real8(void) {
  return next_real8(stream());
}

void jf_random_number(const jf_descriptor *harvest) {
  generator state = *stream();
  int kind = jf_type_kind(harvest->type);
  jf_walk walk;
  jf_walk_array(&walk, harvest);
  while (jf_walk_next(&walk)) {
    jf_run run = walk.run;
    for (int64_t i = 0; i < run.count; i++) {
      void *element = run.first + i * run.byte_stride;
      if (kind == 8) {
        *(double *)element = next_real8(&state);
      } else if (kind == 4) {
        *(float *)element = next_real4(&state);
      } else if (kind == 10) {
        *(long double *)element = next_real10(&state);
      } else {
        *(jf_float128 *)element = next_real16(&state);
      }
    }
  }
  own_stream = state;
}

/* The seed's last element holds the first bytes of the state. */
static void exchange_seed(const jf_descriptor *seed, generator *state, bool putting, const char *where) {
  int64_t bytes = seed->element_length;
  int64_t size = JF_RANDOM_SEED_BYTES / bytes;
  if (seed->dimensions[0].extent < size) {
    jf_fail_values(where, "the seed has {} elements, and RANDOM_SEED needs {}", seed->dimensions[0].extent, size, 0);
  }
  for (int64_t i = 0; i < size; i++) {
    char *element = seed->base_address + (size - 1 - i) * seed->dimensions[0].byte_stride;
    char *part = (char *)state + i * bytes;
    memcpy(putting ? part : element, putting ? element : part, (size_t)bytes);
  }
}

void jf_random_seed_put(const jf_descriptor *seed, const char *where) {
  generator state;
  exchange_seed(seed, &state, true, where);
  state = exclusive_or(state, scrambler);
  start_stream(&state);
}

void jf_random_seed_get(const jf_descriptor *seed, const char *where) {
  generator state = exclusive_or(*stream(), scrambler);
  exchange_seed(seed, &state, false, where);
}

void jf_random_seed_default(void) {
  jf_random_init(false);
}

void jf_random_init(int32_t repeatable) {
  generator state = repeatable ? scrambler : unpredictable();
  start_stream(&state);
}
