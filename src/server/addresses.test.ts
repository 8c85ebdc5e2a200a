// Which of a machine's addresses phones are sent to.
import { expect, test } from 'vitest';
import { lanAddresses } from './addresses.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });

test('a real private network comes before a public address, and both before containers and VPNs', () => {
  const interfaces = {
    lo: [v4('127.0.0.1', true)],
    docker0: [v4('172.17.0.1')],
    'vEthernet (WSL)': [v4('172.20.0.1')],
    utun3: [v4('100.64.0.7')],
    eth0: [v4('203.0.113.9')],
    en5: [v4('169.254.3.4')],
    'Wi-Fi': [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
  };
  const hosts = ['192.168.1.20', '203.0.113.9', '172.17.0.1', '172.20.0.1', '100.64.0.7'];
  expect(lanAddresses(interfaces, 7746)).toEqual(hosts.map((host) => `http://${host}:7746/`));
  expect(lanAddresses({ lo: interfaces.lo }, 7746)).toEqual([]);
});
