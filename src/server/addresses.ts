// The addresses at which phones on the same network can reach this machine.
import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** The names that containers, virtual machines and VPNs give their interfaces. Phones are seldom on those. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|u?tun|tap|wg|zt|tailscale)|virtual|vmware|vpn/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
/** What a machine calls itself when no network has given it an address. */
const SELF_ASSIGNED = /^169\.254\./;

/** The app's address on each network, likeliest first. */
export function lanAddresses(interfaces: Interfaces, port: number): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ name, ...info })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
    .map(({ name, address }) => ({ address, rank: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => `http://${address}:${port}/`);
}
