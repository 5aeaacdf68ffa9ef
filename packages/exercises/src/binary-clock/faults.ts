import type { Fault } from '@nsi/grader';
import { fault } from '../fault';

const ofNumber = (name: string, result: string): string => `
def ${name}(n):
    return ${result}`;

const lighting = (column: string): string => `
def allume_lampes(h, m, s):
    return [${column} for n in (h, m, s) for c in dizaines_unites(n)]`;

const reading = (digit: string, isPossible: string): string => `
def lire_heure(colonnes):
    chiffres = [${digit} for a, b, c, d in colonnes]
    h, m, s = [10 * chiffres[i] + chiffres[i + 1] for i in (0, 2, 4)]
    if ${isPossible}:
        return h, m, s`;

export const faults: Fault[] = [
  fault('not-rounded-down', ofNumber('dizaines_unites', 'n / 10, n % 10')),
  fault('single-digit', ofNumber('dizaines_unites', 'int(str(n)[0]), int(str(n)[1])')),
  fault('zero-forgotten', ofNumber('en_binaire', 'en_binaire(n // 2) + str(n % 2) if n else ""')),
  fault('bits-reversed', ofNumber('en_binaire', 'bin(n)[:1:-1]')),
  fault('number-for-string', ofNumber('en_binaire', 'int(bin(n)[2:])')),
  {
    task: 'en_binaire',
    source: `
def en_binaire(n):
    bits = []
    while n > 0:
        bits.append(str(n % 2))
    return "".join(reversed(bits)) or "0"`,
  },
  fault('padded-on-the-right', ofNumber('en_dcb', 'en_binaire(n).ljust(4, "0")')),
  fault('zeros-missing', ofNumber('en_dcb', '("0" + en_binaire(n))[-4:]')),
  fault('zero-string-true', lighting('[bool(bit) for bit in en_dcb(c)]')),
  fault(
    'shared-rows',
    `
def allume_lampes(h, m, s):
    colonnes = [[False] * 4] * 6
    for i, c in enumerate("%02d%02d%02d" % (h, m, s)):
        colonnes[i][:] = [bit == "1" for bit in en_dcb(int(c))]
    return colonnes`,
  ),
  fault(
    'impossible-time-accepted',
    reading('8 * a + 4 * b + 2 * c + d', 'h < 24 and max(m, s) < 60'),
  ),
  fault(
    'bits-reversed',
    reading('a + 2 * b + 4 * c + 8 * d', 'max(chiffres) < 10 and h < 24 and max(m, s) < 60'),
  ),
];
