// Deposit notices, and matching money to them.
export default {
  words: {},
  terms: {},
  messages: {},
};
