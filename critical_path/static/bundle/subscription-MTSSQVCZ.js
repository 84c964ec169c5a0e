import{a,b,c,d,e,f,g}from"./chunk-5FHU2GCU.js";import"./chunk-3EBPOMW7.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-MTSSQVCZ.js.map
