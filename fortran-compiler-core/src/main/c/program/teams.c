/* The teams that the only image has entered. A team is known by its number alone. */
#include "entry/memory.h"
#include "entry/program.h"

enum { INITIAL_TEAM_NUMBER = -1 };

/* The values of LEVEL in ISO_FORTRAN_ENV. */
enum { INITIAL_TEAM = 0, PARENT_TEAM = 1 };

typedef struct team {
  int64_t number;
  struct team *parent;
} team;

static team *current;

void jf_change_team(int64_t number) {
  team *entered = jf_allocate(sizeof(team), NULL);
  *entered = (team){number, current};
  current = entered;
}

void jf_end_team(void) {
  team *left = current;
  current = left->parent;
  jf_free(left);
}

int64_t jf_team_number(int32_t level) {
  const team *asked = level == INITIAL_TEAM ? NULL : current;
  if (asked && level == PARENT_TEAM) {
    asked = asked->parent;
  }
  return asked ? asked->number : INITIAL_TEAM_NUMBER;
}
