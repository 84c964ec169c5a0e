import{a,b,c,d,e,f,g}from"./chunk-N23N6JZD.js";import"./chunk-6UDNWWRZ.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-Y4MKYNG2.js.map
