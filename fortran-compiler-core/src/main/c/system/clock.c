/* Clocks and the calendar. */
#include "character/text.h"
#include "descriptor/descriptor.h"
#include "descriptor/integer.h"
#include "entry/system.h"

enum { MILLISECONDS = 1000, MICROSECONDS = 1000000, NANOSECONDS = 1000000000 };
enum { SECONDS_PER_DAY = 86400, TM_BASE_YEAR = 1900, CTIME_LENGTH = 24 };

static struct timespec now(int clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time;
}

static struct tm local_time(struct timespec time) {
  struct tm fields;
  localtime_r(&time.tv_sec, &fields);
  return fields;
}

double jf_cpu_time(void) {
  struct timespec time = now(CLOCK_PROCESS_CPUTIME_ID);
  return (double)time.tv_sec + (double)time.tv_nsec / NANOSECONDS;
}

/* As in gfortran, kinds below 4 have no clock, kind 4 counts milliseconds, and others nanoseconds. */
int64_t jf_system_clock_rate(int32_t kind) {
  return kind < 4 ? 0 : kind == 4 ? MILLISECONDS : NANOSECONDS;
}

int64_t jf_system_clock_max(int32_t kind) {
  return kind < 4 ? 0 : kind == 4 ? INT32_MAX : INT64_MAX;
}

int64_t jf_system_clock_count(int32_t kind) {
  if (kind < 4) {
    return kind == 1 ? -INT8_MAX : -INT16_MAX;
  }
  struct timespec time = now(CLOCK_MONOTONIC);
  int64_t rate = jf_system_clock_rate(kind);
  return (time.tv_sec * rate + time.tv_nsec / (NANOSECONDS / rate)) & jf_system_clock_max(kind);
}

void jf_date_and_time(char *date, int64_t date_length, char *time, int64_t time_length, char *zone, int64_t zone_length,
                      const jf_descriptor *values) {
  struct timespec instant = now(CLOCK_REALTIME);
  struct tm t = local_time(instant);
  int year = t.tm_year + TM_BASE_YEAR;
  int millisecond = (int)(instant.tv_nsec / (NANOSECONDS / MILLISECONDS));
  int offset = (int)(t.tm_gmtoff / 60);
  char text[64];
  snprintf(text, sizeof text, "%04d%02d%02d", year, t.tm_mon + 1, t.tm_mday);
  jf_assign_c_string(date, date_length, text);
  snprintf(text, sizeof text, "%02d%02d%02d.%03d", t.tm_hour, t.tm_min, t.tm_sec, millisecond);
  jf_assign_c_string(time, time_length, text);
  snprintf(text, sizeof text, "%c%02d%02d", offset < 0 ? '-' : '+', __builtin_abs(offset) / 60,
           __builtin_abs(offset) % 60);
  jf_assign_c_string(zone, zone_length, text);
  const int fields[] = {year, t.tm_mon + 1, t.tm_mday, offset, t.tm_hour, t.tm_min, t.tm_sec, millisecond};
  for (int64_t i = 0; values && i < values->dimensions[0].extent && (size_t)i < sizeof fields / sizeof *fields; i++) {
    jf_store_integer(values->base_address + i * values->dimensions[0].byte_stride, values->element_length, fields[i]);
  }
}

static float seconds(struct timeval time) {
  return (float)((double)time.tv_sec + (double)time.tv_usec * 1e-6);
}

float jf_etime(float *times) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  times[0] = seconds(usage.ru_utime);
  times[1] = seconds(usage.ru_stime);
  return times[0] + times[1];
}

float jf_dtime(float *times) {
  static _Thread_local float previous[2];
  float total[2];
  jf_etime(total);
  for (int i = 0; i < 2; i++) {
    times[i] = total[i] - previous[i];
    previous[i] = total[i];
  }
  return times[0] + times[1];
}

int64_t jf_time(void) {
  return now(CLOCK_REALTIME).tv_sec;
}

float jf_secnds(float since) {
  struct timespec instant = now(CLOCK_REALTIME);
  struct tm t = local_time(instant);
  float today = (float)((t.tm_hour * 60 + t.tm_min) * 60 + t.tm_sec + (double)instant.tv_nsec / NANOSECONDS);
  return today >= since ? today - since : today - since + SECONDS_PER_DAY;
}

void jf_ctime(int64_t time, char *date, int64_t length) {
  char text[CTIME_LENGTH + 2];
  bool fits = ctime_r(&time, text) != NULL;
  text[fits ? CTIME_LENGTH : 0] = '\0';
  jf_assign_c_string(date, length, text);
}

void jf_fdate(char *date, int64_t length) {
  jf_ctime(jf_time(), date, length);
}

static void list_fields(struct tm *(*split)(const long *, struct tm *), int64_t time, int32_t *values) {
  struct tm fields = {0};
  split(&time, &fields);
  memcpy(values, &fields, offsetof(struct tm, tm_isdst) + sizeof fields.tm_isdst);
}

void jf_ltime(int32_t *values, int64_t time) {
  list_fields(localtime_r, time, values);
}

void jf_gmtime(int32_t *values, int64_t time) {
  list_fields(gmtime_r, time, values);
}

int64_t jf_mclock(void) {
  return (int64_t)(jf_cpu_time() * MICROSECONDS);
}

void jf_idate(int32_t *values) {
  struct tm t = local_time(now(CLOCK_REALTIME));
  values[0] = t.tm_mday;
  values[1] = t.tm_mon + 1;
  values[2] = t.tm_year + TM_BASE_YEAR;
}

void jf_itime(int32_t *values) {
  struct tm t = local_time(now(CLOCK_REALTIME));
  values[0] = t.tm_hour;
  values[1] = t.tm_min;
  values[2] = t.tm_sec;
}

void jf_sleep(int64_t duration) {
  sleep(duration > 0 ? (unsigned int)duration : 0);
}
