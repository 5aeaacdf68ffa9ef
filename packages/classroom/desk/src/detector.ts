// The encoding detector weighs over a megabyte, so each page gets it as one function, `nsiDetector`.
export { chardet } from 'jschardet';
