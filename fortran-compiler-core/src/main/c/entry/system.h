/*
 * Intrinsics that ask the operating system. Text results are padded with blanks. An absent text
 * argument is null with length 0. Trailing blanks of names and commands are ignored.
 */
#pragma once

#include "entry/abi.h"

/* COMMAND_ARGUMENT_COUNT and IARGC. */
int32_t jf_command_argument_count(void);
/* GET_COMMAND_ARGUMENT and GETARG. Stores LENGTH unless it is null, and returns STATUS. */
int32_t jf_get_command_argument(int64_t number, char *value, int64_t value_length, int64_t *length);
/* GET_COMMAND. Stores LENGTH unless it is null, and returns STATUS. */
int32_t jf_get_command(char *value, int64_t value_length, int64_t *length);
/* GET_ENVIRONMENT_VARIABLE and GETENV. Stores LENGTH unless it is null, and returns STATUS. */
int32_t jf_get_environment_variable(const char *name, int64_t name_length, char *value, int64_t value_length, int64_t *length, int32_t trim_name);
/* EXECUTE_COMMAND_LINE. Returns CMDSTAT; without has_cmdstat a failure is a run-time error. */
int32_t jf_execute_command_line(const char *command, int64_t length, int32_t wait, int32_t *exitstat, int32_t has_cmdstat, char *cmdmsg, int64_t cmdmsg_length, const char *where);

/* CPU_TIME and SECOND. */
double jf_cpu_time(void);
/* COUNT of SYSTEM_CLOCK, for the smallest kind among its arguments. */
int64_t jf_system_clock_count(int32_t kind);
/* COUNT_RATE of SYSTEM_CLOCK. */
int64_t jf_system_clock_rate(int32_t kind);
/* COUNT_MAX of SYSTEM_CLOCK. */
int64_t jf_system_clock_max(int32_t kind);
/* DATE_AND_TIME. VALUES is null or a rank-1 integer array. */
void jf_date_and_time(char *date, int64_t date_length, char *time, int64_t time_length, char *zone, int64_t zone_length, const jf_descriptor *values);

/* One RANDOM_NUMBER of kind 4. */
float jf_random_real4(void);
/* One RANDOM_NUMBER of kind 8. */
double jf_random_real8(void);
/* RANDOM_NUMBER for a real scalar or array of any kind. */
void jf_random_number(const jf_descriptor *harvest);
/* RANDOM_SEED with no argument. */
void jf_random_seed_default(void);
/* RANDOM_SEED with PUT. */
void jf_random_seed_put(const jf_descriptor *seed, const char *where);
/* RANDOM_SEED with GET. */
void jf_random_seed_get(const jf_descriptor *seed, const char *where);
/* RANDOM_INIT. */
void jf_random_init(int32_t repeatable);
/* The size of the seed in bytes: SIZE of RANDOM_SEED is this over the size of its integer. */
#define JF_RANDOM_SEED_BYTES 32

/* GNU ABORT. */
JF_NORETURN void jf_abort(void);
/* GNU EXIT. */
JF_NORETURN void jf_exit(int32_t status);
/* GNU SYSTEM. Returns the status of C's system. */
int32_t jf_system(const char *command, int64_t length);
/* GNU FLUSH with no unit. */
void jf_flush_all(void);
/* GNU FLUSH. Does nothing if the unit is not connected. */
void jf_flush_unit(int32_t unit);
/* GNU ETIME. Stores the user and system seconds, and returns their sum. */
float jf_etime(float *times);
/* GNU DTIME: as ETIME, since the previous call. */
float jf_dtime(float *times);
/* GNU TIME and TIME8. */
int64_t jf_time(void);
/* GNU SECNDS. */
float jf_secnds(float since);
/* GNU FDATE. The date takes 24 characters. */
void jf_fdate(char *date, int64_t length);
/* GNU IDATE: day, month and year. */
void jf_idate(int32_t *values);
/* GNU ITIME: hour, minute and second. */
void jf_itime(int32_t *values);
/* GNU SLEEP. */
void jf_sleep(int64_t seconds);
/* GNU GETPID. */
int32_t jf_getpid(void);
/* GNU GETCWD. Returns 0 or errno. */
int32_t jf_getcwd(char *path, int64_t length);
/* GNU CHDIR. Returns 0 or errno. */
int32_t jf_chdir(const char *path, int64_t length);
/* GNU HOSTNM. Returns 0 or errno. */
int32_t jf_hostnm(char *name, int64_t length);
/* GNU UNLINK. Returns 0 or errno. */
int32_t jf_unlink(const char *path, int64_t length);
/* GNU RENAME. Returns 0 or errno. */
int32_t jf_rename(const char *from, int64_t from_length, const char *to, int64_t to_length);
/* GNU ACCESS. The mode holds any of "rwx". Returns 0 or errno. */
int32_t jf_access(const char *path, int64_t length, const char *mode, int64_t mode_length);
/* GNU ISATTY. */
int32_t jf_isatty(int32_t unit);
/* GNU TTYNAM. Returns the length of the name, which is 0 if the unit is no terminal. */
int64_t jf_ttynam(int32_t unit, char *name, int64_t length);
/* GNU SRAND. */
void jf_srand(int32_t seed);
/* GNU IRAND. The flag is 0 when absent. */
int32_t jf_irand(int32_t flag);
/* GNU RAND. The flag is 0 when absent. */
float jf_rand(int32_t flag);
/* GNU CTIME. The date takes 24 characters. */
void jf_ctime(int64_t time, char *date, int64_t length);
/* GNU LTIME: the first nine fields of C's struct tm. */
void jf_ltime(int32_t *values, int64_t time);
/* GNU GMTIME: as LTIME, in universal time. */
void jf_gmtime(int32_t *values, int64_t time);
/* GNU MCLOCK and MCLOCK8: microseconds of processor time. */
int64_t jf_mclock(void);
/* GNU GETUID. */
int32_t jf_getuid(void);
/* GNU GETGID. */
int32_t jf_getgid(void);
/* GNU GETLOG. */
void jf_getlog(char *name, int64_t length);
/* GNU KILL. Returns 0 or errno. */
int32_t jf_kill(int32_t process, int32_t signal);
/* GNU SIGNAL. The handler is an address, 0 for the default or 1 to ignore. Returns the previous one, or -1. */
int64_t jf_signal(int32_t number, int64_t handler);
/* GNU ALARM, with a handler as for SIGNAL. Returns the seconds that the previous alarm had left. */
int32_t jf_alarm(int32_t seconds, int64_t handler);
/* GNU IERRNO. */
int32_t jf_ierrno(void);
/* GNU GERROR. */
void jf_gerror(char *message, int64_t length);
/* GNU PERROR. */
void jf_perror(const char *text, int64_t length);
/* GNU LINK. Returns 0 or errno. */
int32_t jf_link(const char *from, int64_t from_length, const char *to, int64_t to_length);
/* GNU SYMLNK. Returns 0 or errno. */
int32_t jf_symlnk(const char *from, int64_t from_length, const char *to, int64_t to_length);
/* GNU CHMOD. Returns 0 or errno. */
int32_t jf_chmod(const char *path, int64_t length, const char *mode, int64_t mode_length);
/* GNU UMASK. Returns the previous mask. */
int32_t jf_umask(int32_t mask);
/* The number of values that STAT, LSTAT and FSTAT give. */
#define JF_STAT_VALUES 13
/* GNU STAT. Returns 0 or errno. */
int32_t jf_stat(int64_t *values, const char *path, int64_t length);
/* GNU LSTAT. Returns 0 or errno. */
int32_t jf_lstat(int64_t *values, const char *path, int64_t length);
/* GNU FSTAT. Returns 0 or errno. */
int32_t jf_fstat(int64_t *values, int32_t unit);
/* GNU FNUM: the unit's file descriptor, with its output flushed, or -1. */
int32_t jf_fnum(int32_t unit);
/* GNU FTELL. Returns -1 if the unit is not connected. */
int64_t jf_ftell(int32_t unit);
/* GNU FSEEK. Returns 0 or -1. */
int32_t jf_fseek(int32_t unit, int64_t offset, int32_t whence);
/* GNU FGETC and FGET. Returns 0, or -1 at the end of the file. */
int32_t jf_fgetc(int32_t unit, char *text, int64_t length);
/* GNU FPUTC and FPUT. Returns 0 or -1. */
int32_t jf_fputc(int32_t unit, const char *text, int64_t length);
/* GNU BACKTRACE: lists the calls under way on the error unit, by their addresses if none has a source line. */
void jf_backtrace(void);
