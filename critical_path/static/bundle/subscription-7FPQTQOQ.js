import{a,b,c,d,e,f,g}from"./chunk-KXTVFJT7.js";import"./chunk-KBD5JF3W.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-7FPQTQOQ.js.map
