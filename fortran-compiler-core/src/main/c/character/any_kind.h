/* The character intrinsics, once. The including file defines `character` and NAME for its kind. */
#include "entry/character.h"
#include "libc/libc.h"

enum { WIDTH = sizeof(character), PER_WORD = sizeof(uint64_t) / WIDTH, SMALL_CODES = 256 };

/* Up to these sizes, plain loops take less time than the tables and calls that serve longer text. */
enum { SHORT_SEARCH = 128, FEW_COMPARISONS = 32, SHORT_REPEAT = 32 };

static const uint64_t blank_word = WIDTH == 1 ? 0x2020202020202020 : 0x0000002000000020;

static uint64_t word_at(const character *text) {
  uint64_t word;
  memcpy(&word, text, sizeof word);
  return word;
}

static void copy(character *to, const character *from, int64_t length) {
  memmove(to, from, (size_t)length * WIDTH);
}

static void fill_blanks(character *to, int64_t length) {
  for (int64_t i = 0; i < length; i++) {
    to[i] = ' ';
  }
}

static int64_t leading_blanks(const character *text, int64_t length) {
  int64_t count = 0;
  while (count + PER_WORD <= length && word_at(text + count) == blank_word) {
    count += PER_WORD;
  }
  while (count < length && text[count] == ' ') {
    count++;
  }
  return count;
}

static int32_t compare_with_blanks(const character *text, int64_t length) {
  int64_t blanks = leading_blanks(text, length);
  return blanks == length ? 0 : text[blanks] < ' ' ? -1 : 1;
}

int32_t NAME(compare)(const character *a, int64_t a_length, const character *b, int64_t b_length) {
  int64_t common = a_length < b_length ? a_length : b_length;
  int64_t i = 0;
  while (i + PER_WORD <= common && word_at(a + i) == word_at(b + i)) {
    i += PER_WORD;
  }
  for (; i < common; i++) {
    if (a[i] != b[i]) {
      return a[i] < b[i] ? -1 : 1;
    }
  }
  return a_length > common ? compare_with_blanks(a + common, a_length - common)
                           : -compare_with_blanks(b + common, b_length - common);
}

int64_t NAME(len_trim)(const character *text, int64_t length) {
  while (length >= PER_WORD) {
    uint64_t difference = word_at(text + length - PER_WORD) ^ blank_word;
    if (difference) {
      return length - __builtin_clzl(difference) / (8 * WIDTH);
    }
    length -= PER_WORD;
  }
  while (length > 0 && text[length - 1] == ' ') {
    length--;
  }
  return length;
}

int64_t NAME(index)(const character *text, int64_t length, const character *part, int64_t part_length, int32_t back) {
  int64_t last = length - part_length;
  if (last < 0) {
    return 0;
  }
  if (part_length == 0) {
    return back ? length + 1 : 1;
  }
  if (WIDTH == 1 && !back && length <= SHORT_SEARCH) {
    for (const character *at = text; (at = memchr(at, (int)part[0], (size_t)(text + last + 1 - at))); at++) {
      if (part_length == 1 || (at[part_length - 1] == part[part_length - 1] && !memcmp(at, part, (size_t)part_length))) {
        return at - text + 1;
      }
    }
    return 0;
  }
  if (WIDTH == 1 && !back) {
    const character *found = memmem(text, (size_t)length, part, (size_t)part_length);
    return found ? found - text + 1 : 0;
  }
  for (int64_t i = back ? last : 0; i >= 0 && i <= last; i += back ? -1 : 1) {
    if (text[i] == part[0] && memcmp(text + i, part, (size_t)part_length * WIDTH) == 0) {
      return i + 1;
    }
  }
  return 0;
}

static bool is_among(character code, const character *set, int64_t set_length) {
  for (int64_t i = 0; i < set_length; i++) {
    if (set[i] == code) {
      return true;
    }
  }
  return false;
}

/* The position of the first or last character whose membership of the set is as wanted. */
static inline int64_t find(const character *text, int64_t length, const character *set, int64_t set_length, bool back,
                           bool wanted) {
  if (length == 1 && set_length <= FEW_COMPARISONS) {
    return is_among(text[0], set, set_length) == wanted;
  }
  bool is_member[SMALL_CODES] = {false};
  for (int64_t i = 0; i < set_length; i++) {
    uint32_t code = set[i];
    if (code < SMALL_CODES) {
      is_member[code] = true;
    }
  }
  for (int64_t i = back ? length - 1 : 0; i >= 0 && i < length; i += back ? -1 : 1) {
    uint32_t code = text[i];
    if ((code < SMALL_CODES ? is_member[code] : is_among(text[i], set, set_length)) == wanted) {
      return i + 1;
    }
  }
  return 0;
}

int64_t NAME(scan)(const character *text, int64_t length, const character *set, int64_t set_length, int32_t back) {
  return find(text, length, set, set_length, back, true);
}

int64_t NAME(verify)(const character *text, int64_t length, const character *set, int64_t set_length, int32_t back) {
  return find(text, length, set, set_length, back, false);
}

void NAME(adjustl)(character *result, const character *text, int64_t length) {
  int64_t blanks = leading_blanks(text, length);
  NAME(assign)(result, length, text + blanks, length - blanks);
}

void NAME(adjustr)(character *result, const character *text, int64_t length) {
  int64_t kept = NAME(len_trim)(text, length);
  copy(result + length - kept, text, kept);
  fill_blanks(result, length - kept);
}

void NAME(assign)(character *to, int64_t to_length, const character *from, int64_t from_length) {
  int64_t kept = from_length < to_length ? from_length : to_length;
  copy(to, from, kept);
  fill_blanks(to + kept, to_length - kept);
}

void NAME(repeat)(character *result, const character *text, int64_t length, int64_t copies) {
  int64_t total = length * copies;
  if (total <= SHORT_REPEAT) {
    for (int64_t i = 0, j = 0; i < total; i++, j = j + 1 < length ? j + 1 : 0) {
      result[i] = text[j];
    }
    return;
  }
  copy(result, text, length);
  for (int64_t done = length; done < total; done *= 2) {
    copy(result + done, result, done < total - done ? done : total - done);
  }
}
